title: Fifth edition, SRD 5.2
include: [common, srd]
credit: Figures from the System Reference Document 5.2.1.
notices:
  - >-
    This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards of the Coast LLC,
    available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons Attribution 4.0
    International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.

tables:
  fastest_pace:
    label: Fastest pace by terrain (1 slow, 2 normal, 3 fast)
    origin: B
    whole: true
    min: 1
    max: 3
    rows: {plains: 3, hills: 2, forest: 2, jungle: 2, desert: 2, mountains: 1, marsh: 1}
  road:
    label: A good road
    origin: B
    whole: true
    max: 2
    rows:
      steps: {value: 1, label: Steps that it raises the fastest pace}
  exhaustion:
    rows:
      penalty: {value: 2, label: Penalty to saves for each level}

animals:
  camel:
    stats: {carries: 450}
