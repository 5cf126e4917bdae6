title: Original Edition Delta
mechanics: oed
include: [common]
credit: >-
  Figures from "OED Wilderness Rules Draft: Carrying Capacity" (2017) by Dan Collins, oedgames.com, and from
  the OED equipment and travel lists.
weight_unit: st
coins: {gp: 1, sp: 1/10, cp: 1/50}
paces: {normal: Normal}
default_pace: normal

stats:
  price: {label: Cost, short: cost, unit: money, headline: true, positive: true}
  body: {label: Body weight, short: weighs, unit: weight, headline: true, positive: true, personal: true}
  move: {label: Move, unit: inches, headline: true, personal: true, positive: true, max: 100}
  strength: {label: Strength, short: Str, headline: true, personal: true, positive: true, max: 100}
  own_weight: {label: Own weight, unit: weight, headline: true}
  berth: {label: "Aboard, with a week's hay and water", short: aboard, unit: ton, positive: true}
  miles: {label: A day's sailing, short: sails, unit: mi, headline: true, positive: true, max: 1000}

options:
  plan:
    load_rule:
      label: Load rule
      default: update
      choices: {update: "Update: 1/3 and 2/3", draft: "Draft: 20% and 40%"}
      help: The shares of its own weight that an animal carries at full move and at half move.

tables:
  supply_price:
    rows: {food: 3/10, fodder: 1/100, water: 0}
  hire:
    label: Hiring
    origin: P
    max: 1
    rows:
      vessel: {value: 1/500, label: "A vessel with its crew for a day, as a share of its price"}
  day:
    note: The game gives miles a day. Other hours scale the distance.
  ground:
    note: The text has no rule for snow.
  pounds:
    note: A ton is 160 stone.
    rows:
      ton: {value: 2240, origin: T}
  load_update:
    label: Share of its weight that an animal carries
    note: The update gives the light load only. The heavy load is double, as in the draft.
    positive: true
    max: 10
    order: rising
    rows:
      light: {value: 1/3, origin: T, label: Light load}
      heavy: {value: 2/3, origin: P, label: Heavy load}
  load_draft:
    label: Share of its weight that an animal carries, by the draft rule
    origin: T
    positive: true
    max: 10
    order: rising
    rows:
      light: {value: 0.2, label: Light load}
      heavy: {value: 0.4, label: Heavy load}
  pull:
    label: Pulled weight is divided by
    note: From a comment under the text, which does not cover open country.
    origin: T
    positive: true
    max: 100
    rows:
      made_road: {value: 10, label: Pulled on paving or gravel}
      track: {value: 5, label: Pulled on dirt}
      none: {value: 5, origin: P, label: Pulled off the road}
  hold:
    label: Capacity of vehicles and vessels
    origin: T
    positive: true
    rows:
      cost_of_a_ton: {value: 100, label: Cost for each ton of capacity, unit: money}
      galley: {value: 1/2, label: A galley's share of that capacity, max: 1}
      largest: {value: 400, label: Largest ship that can be built, unit: ton}
  foot_load:
    label: A walker's load for each point of Strength
    origin: B
    unit: weight
    positive: true
    max: 100
    order: rising
    rows: {light: 1/3, medium: 2/3, heavy: 1, utmost: 2}
  foot_move:
    label: A walker's move
    origin: B
    unit: inches
    positive: true
    max: 100
    order: falling
    rows: {light: 12, medium: 9, heavy: 6, utmost: 3}
  move:
    label: Overland movement
    note: The text gives vehicles no speed, so they keep to a draft horse's.
    origin: B
    positive: true
    max: 100
    rows:
      heavy: {value: 1/2, origin: T, label: Share of move under a heavy load, max: 1}
      vehicle: {value: 12, origin: P, label: A vehicle's greatest move, unit: inches}
      miles: {value: 1.5, label: A day's way for each inch of move, unit: mi}
      road: {value: 1, label: Paving or gravel takes off the terrain cost}
      rain: {value: 1/2, label: Share of distance on a day of rain, max: 1}
  terrain:
    label: Terrain cost
    origin: B
    min: 1
    max: 100
    rows: {plains: 1, forest: 2, desert: 2, hills: 3, marsh: 3, mountains: 3, jungle: 3}

vehicles:
  cart:
    origin: B
    kin: [cart, wagon, chariot]
    team: {draft-horse: 1}
    stats: {price: 100, own_weight: [30, P]}
    note: Its cost sets its capacity, which is one ton at the list price.
  wagon:
    origin: B
    kin: [wagon, heavy-wagon, coach, cart]
    team: {draft-horse: 2}
    stats: {price: 200, own_weight: [80, P]}
    note: Its cost sets its capacity, which is two tons at the list price.

animals:
  mule:
    origin: B
    kin: [mule, donkey, pony, horse]
    stats: {body: 60, move: 12, price: 20}
    note: For any other creature, change the body weight and the move. Its loads follow.
  draft-horse:
    origin: B
    kin: [draft-horse, ox, horse]
    stats: {body: 120, move: 12, berth: [1, P], price: 30}
  light-horse:
    origin: B
    kin: [riding-horse, horse]
    stats: {body: [60, T], move: 24, price: 40}
  medium-horse:
    origin: B
    kin: [warhorse, riding-horse, horse]
    stats: {body: [90, T], move: 18, berth: [1, T], price: 100}
  heavy-horse:
    origin: B
    kin: [heavy-warhorse, warhorse, horse]
    stats: {body: [120, T], move: 12, berth: [1, T], price: 200}

people:
  human:
    origin: P
    kin: [human]
    stats: {body: [10, T], strength: 12}

vessels:
  small-boat:
    origin: B
    kin: [boat, raft]
    stats: {price: 100, miles: 75}
    note: One ton at the list price.
  raft:
    origin: B
    kin: [raft, boat]
    stats: {price: 40, miles: 50}
    note: 64 stone at the list price, which is one unladen mule.
  small-merchant:
    name: Small merchant ship
    origin: B
    kin: [ship, boat]
    stats: {price: 5000, miles: 60}
    note: 50 tons at the list price.
  large-merchant:
    name: Large merchant ship
    origin: B
    kin: [ship, warship]
    stats: {price: 20000, miles: 60}
    note: 200 tons at the list price.
  small-galley:
    origin: B
    kin: [galley, longship, ship]
    tags: [galley]
    stats: {price: 10000, miles: 100}
    note: 50 tons at the list price, or about a ton for each of the crew.
  large-galley:
    origin: B
    kin: [galley, warship, ship]
    tags: [galley]
    stats: {price: 30000, miles: 100}
    note: 150 tons at the list price.
  longship:
    origin: P
    kin: [longship, galley, ship]
    tags: [galley]
    stats: {price: 10000, miles: 100}
    note: The text treats it as a small galley, so it has that ship's figures.
  warship:
    origin: P
    kin: [warship, ship]
    stats: {price: 5000, miles: 60}
    note: The text treats it as a small merchant ship, so it has that ship's figures.
