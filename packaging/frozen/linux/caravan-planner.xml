<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-caravan-plan">
    <comment>Caravan plan</comment>
    <sub-class-of type="text/plain"/>
    <icon name="caravan-planner"/>
    <glob pattern="*.caravan"/>
  </mime-type>
</mime-info>
