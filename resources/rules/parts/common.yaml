# What the engine needs from every system. A system's own file overrides any of it.
stats:
  price: {label: Price, unit: money}

tables:
  day:
    label: A day of travel
    origin: P
    positive: true
    rows:
      hours: {value: 8, label: Hours of movement, unit: h, max: 24}
  ground:
    label: Share of speed on bad ground
    origin: P
    positive: true
    max: 1
    rows:
      snow: {value: 1/2, label: Snow on the ground}
  pounds:
    label: Weight units
    origin: P
    unit: lb
    positive: true
    rows:
      enc: {value: 1/4, label: One enc}
      st: {value: 14, label: One stone}
      ton: {value: 2000, label: One ton}
  supply_price:
    label: The price of a pound of supplies
    note: For what is bought on the way, and for a supply row that has no price of its own.
    origin: P
    unit: money
    rows: {food: 1/10, fodder: 1/200, water: 0}
  diet_person:
    label: A person needs each day
    origin: P
    unit: lb
    rows: {food: 2, water: 8}
  diet_horse:
    label: A horse, mule or ox needs each day
    origin: P
    unit: lb
    rows: {fodder: 20, grazing: {value: 10, label: Fodder where there is grazing}, water: 64}
