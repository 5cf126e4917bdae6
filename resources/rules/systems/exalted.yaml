title: Exalted
mechanics: exalted
include: [common]
credit: >-
  Figures from "TravelTimes/FootTravel" on the unofficial Exalted wiki (revision of 6 April 2010), a fan work.
  Exalted is a trademark of its publisher, which does not endorse this program.
weight_unit: lb
coins: {dinars: 1}
paces: {walk: Walk, double: Double time, triple: Triple time}
default_pace: walk

stats:
  stamina: {label: Stamina, short: Sta, headline: true, personal: true, whole: true, min: 1, max: 15}
  endurance: {label: Endurance, short: End, headline: true, personal: true, whole: true, max: 15}
  miles: {label: In a standard day, unit: mi, positive: true, max: 1000}
  carry: {label: Carries, unit: weight, personal: true, positive: true}
  body: {label: Body weight, unit: weight, positive: true}
  bed: {label: Bed holds, unit: weight, headline: true, positive: true}
  own_weight: {label: Own weight, unit: weight}

tables:
  supply_price:
    rows: {food: 1/20, fodder: 1/400, water: 0}
  day:
    rows:
      hours: {value: 6, origin: T}
  ground:
    note: The text leaves terrain and weather to the Storyteller.
    rows:
      rough: {value: 1/2, label: "Rough ground, for walkers and animals"}
  walking:
    label: Walking speed
    origin: T
    positive: true
    max: 100
    rows:
      divisor: {value: 4, label: Dice for each mph, min: 1}
      base: {value: 2, label: Base speed, unit: mph}
  pace:
    label: Speed on foot, times walking speed
    origin: T
    positive: true
    max: 10
    order: rising
    rows:
      walk: 1
      double: {value: 2, label: Double time}
      triple: {value: 3, label: Triple time}
  free_hours:
    label: Hours before the fatigue roll
    origin: T
    unit: h
    positive: true
    max: 24
    rows:
      walk: 4
      double: {value: 1, label: Double time}
      triple: {value: 1/2, label: Triple time}
  success_hours:
    label: Hours that each success adds
    origin: T
    unit: h
    max: 24
    rows:
      walk: 1
      double: {value: 1/2, label: Double time}
      triple: {value: 1/4, label: Triple time}
  dice:
    label: Ten-sided dice
    origin: B
    whole: true
    min: 1
    rows:
      target: {value: 7, label: Least face that is a success, max: 10}
      ten: {value: 2, label: Successes for a 10, max: 3}
  fatigue:
    label: Fatigue
    rows:
      wound_levels: {value: 7, origin: B, label: Wound levels when unhurt, whole: true, max: 100}
      slowing: {value: 1/4, origin: T, label: Speed lost for each −1, unit: mph, min: 0.01, max: 10}
  load:
    label: Loads
    note: The text has no loads, so these are ordinary figures for people and draft animals.
    origin: P
    rows:
      pull: {value: 700, label: Pulled by each animal of a team, unit: weight, positive: true}
      overload: {value: 2, label: "Most carried, times the usual load", min: 1.1, max: 10}
      overload_speed: {value: 1/2, label: Share of speed over the usual load, min: 0.01, max: 0.99}
  map:
    label: Map scale
    origin: T
    rows:
      span: {value: 800, label: Length of the scale, unit: mi, positive: true}
  map_inches:
    label: Inches to the length of the scale
    origin: T
    unit: in
    positive: true
    max: 100
    rows:
      official: {value: 1, label: Official maps}
      scavenger-sons: {value: 1.5, label: Scavenger Sons}

vehicles:
  wagon:
    origin: P
    kin: [wagon, heavy-wagon, coach, cart]
    team: {ox: 6}
    stats: {miles: [6, T], bed: 4000, own_weight: 1200, price: 100}
    note: It keeps the pace of a Guild caravan, whatever pulls it.
  cart:
    origin: P
    kin: [cart, chariot, sled, wagon]
    team: {mule: 2}
    stats: {miles: 6, bed: 1000, own_weight: 400, price: 30}
    note: It keeps the pace of a Guild caravan, whatever pulls it.

animals:
  horse:
    origin: P
    kin: [horse, riding-horse, draft-horse, warhorse, pony]
    stats: {miles: 30, carry: 250, body: 1000, price: 120}
  mule:
    origin: P
    kin: [mule, donkey, pony, horse]
    stats: {miles: 18, carry: 250, body: 800, price: 40}
  ox:
    plural: Oxen
    origin: P
    kin: [ox, draft-horse, horse]
    tags: [not-ridden]
    stats: {miles: 12, carry: 250, body: 1400, price: 50}

people:
  human:
    origin: P
    kin: [human]
    stats: {stamina: [2, T], endurance: [0, T], carry: 60, body: 150}
    note: Walking speed follows from Stamina + Endurance.
  peasant:
    origin: P
    kin: [human]
    stats: {miles: [13, T], stamina: [2, T], endurance: [0, T], carry: 60, body: 150}
    note: Also a merchant or an extra. The speed is set, and Stamina + Endurance counts only for fatigue.
  militia:
    name: Militia soldier
    origin: P
    kin: [human]
    stats: {miles: [16, T], stamina: 2, endurance: 1, carry: 60, body: 150}
    note: &shortcut The speed is set, and Stamina + Endurance counts only for fatigue.
  infantry:
    name: Infantry soldier
    origin: P
    kin: [human]
    stats: {miles: [18, T], stamina: 2, endurance: 2, carry: 60, body: 150}
    note: *shortcut
  elite-soldier:
    origin: P
    kin: [human]
    stats: {miles: [24, T], stamina: 4, endurance: 4, carry: 60, body: 150}
    note: *shortcut
  heroic-mortal:
    origin: P
    kin: [human]
    stats: {miles: [24, T], stamina: 4, endurance: 4, carry: 60, body: 150}
    note: *shortcut
  exalted:
    plural: Exalted
    origin: P
    kin: [human]
    stats: {miles: [28, T], stamina: 5, endurance: 5, carry: 60, body: 150}
    note: *shortcut
