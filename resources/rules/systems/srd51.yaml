title: Fifth edition, SRD 5.1
include: [common, srd]
credit: Figures from the System Reference Document 5.1. Ships' cargo and animals' water are from version 5.2.1.
notices:
  - >-
    This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC
    and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the
    Creative Commons Attribution 4.0 International License available at
    https://creativecommons.org/licenses/by/4.0/legalcode.
  - >-
    This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards of the Coast LLC,
    available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons Attribution 4.0
    International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.

tables:
  ground:
    rows:
      rough: {value: 1/2, origin: B, label: Difficult terrain}
  exhaustion:
    rows:
      disadvantage: {value: 3, label: Level that gives disadvantage on saves, min: 1}
