title: Warhammer Fantasy 1e
mechanics: wfrp
include: [common]
credit: >-
  Figures from "Land Transportation", version 1.1, by Neil Young (1995), a fan work for Warhammer Fantasy
  Roleplay, 1st edition. Warhammer is a trademark of Games Workshop, which does not endorse this program.
weight_unit: enc
coins: {GC: 1, s: 1/20, d: 1/240}
paces: {cautious: Cautious, standard: Standard}
default_pace: standard
road_hazards: [bog_chance, damage_chance]

stats:
  M: {label: Movement, headline: true, personal: true, positive: true, max: 30}
  S: {label: Strength, headline: true, personal: true, positive: true, max: 100}
  T: {label: Toughness, personal: true, max: 100}
  W: {label: Wounds, max: 1000}
  I: {label: Initiative, personal: true, max: 100}
  Int: {label: Intelligence, personal: true, max: 100}
  carry: {label: Carries for each S, unit: weight, positive: true}
  bed: {label: Bed holds, unit: weight, headline: true, positive: true}
  own_weight: {label: Own weight, unit: weight, headline: true}
  righting: {label: Strength to right it, max: 1000}
  price_dice: {label: "Rolled price, dice", whole: true, min: 1, max: 10}
  price_die: {label: "Rolled price, sides of a die", whole: true, min: 1, max: 30}
  price_step: {label: "Rolled price, for each pip", unit: money}
  price_plus: {label: "Rolled price, added", unit: money}

options:
  people:
    craft:
      label: Craft
      default: none
      choices: {none: None, carpenter: Carpenter, cartwright: Cartwright, leather-worker: Leather worker}
      help: The table tools use it for upkeep and repairs.
  vehicles:
    spares:
      label: Tools and spare parts
      default: false
      help: With them a cartwright mends an axle, a ruined wheel or a wreck, and anyone replaces a harness. List their weight as cargo.
    spotter:
      label: Spotter off road
      default: false
      help: With no road, someone walks ahead to look for rocks and holes. The vehicle keeps to that person's cautious rate.
    spotter_move:
      label: Spotter's Movement
      default: 4
      min: 1
      max: 30
    observe:
      label: Spotter's Observe (%)
      default: 30
      max: 100
      help: Each half hour, a passed test spares the vehicle its Risk test.
  legs:
    loose_ground:
      label: Loose ground
      default: false
      help: Off the road, ploughed or loose ground bogs a vehicle more often than grass.
  weather:
    snowfall:
      label: Snowfall
      default: 1
      min: 1
      max: 5
      only: [snow]
      help: From 1, light, to 5, a blizzard. It multiplies what each day of snow adds to the chance of getting stuck.

tables:
  supply_price:
    rows: {food: 1/10, fodder: 1/240, water: 0}
  day:
    note: Six hours give a coach the 25 to 30 miles between inns.
    rows:
      hours: {value: 6}
  ground:
    rows:
      rough: {value: 1/2, origin: B, label: "Rough ground, for walkers and animals"}
  pounds:
    note: At 4 enc to the pound a human weighs 150 lb.
  diet_dog:
    label: A dog needs each day
    origin: P
    unit: lb
    rows: {food: 3, water: 6}
  terrain_modifier:
    label: Terrain modifier
    note: >-
      The text's table is lost. With 600 a four-horse coach pulls the text's twelve light passengers, and
      two oxen pull exactly a full cart.
    origin: P
    unit: weight
    positive: true
    rows:
      paved: 600
      paved-poor: {value: 575, label: Poor paving}
      gravel: 550
      track: 500
      none: {value: 450, label: No road}
  load:
    label: Loads
    unit: weight
    positive: true
    rows:
      team_step: {value: 100, origin: T, label: "Overload that costs a team 1 M, for each animal"}
      animal_step: {value: 50, origin: P, label: Overload that costs a pack animal 1 M}
      walker_step: {value: 50, origin: B, label: Overload that costs a walker 1 M}
      body: {value: 100, origin: T, label: Body weight for each point of S and T}
      dog_pull: {value: 300, origin: T, label: A sled dog's pull for each S}
  rate:
    label: Yards in a ten-second round for each M
    origin: B
    unit: yd
    positive: true
    order: rising
    rows: {cautious: 2, standard: 4, running: 16}
  bog:
    label: Getting stuck, each hour
    origin: T
    unit: "%"
    min: -100
    max: 100
    rows:
      base: {value: 10, label: Base chance}
      rain_day: {value: 10, label: Each day of rain}
      snow_day: {value: 10, origin: P, label: Each day of light snow}
      used_road: {value: -20, label: Well-used road under snow}
      heavy: {value: 5, label: Each step of gross weight}
      heavy_above: {value: 8000, label: Gross weight counts above, unit: weight, min: 0, max: 1000000}
      heavy_step: {value: 1000, label: A step of gross weight, unit: weight, positive: true, max: 1000000}
      spare: {value: -5, label: Each step of spare pull}
      spare_step: {value: 300, label: A step of spare pull, unit: weight, positive: true, max: 1000000}
  bog_road:
    label: Getting stuck in mud, by road
    origin: T
    unit: "%"
    min: -100
    max: 100
    rows:
      paved: {value: -30, label: Paved road}
      paved-poor: {value: -10, label: Poor paving}
      gravel: {value: 10, label: Gravel road}
      track: {value: 20, label: Dirt track}
      none: {value: 10, label: "No road, grass"}
      loose: {value: 20, label: "No road, loose ground"}
  freeing:
    label: Getting free
    note: The text gives no figure for pushing, and no time. A pusher adds what a walker can carry.
    origin: P
    rows:
      push: {value: 100, label: Pull for each S of those who push, unit: weight}
      minutes: {value: 20, label: Each attempt takes, unit: min, max: 1440}
  running:
    label: Breakdown above standard rate
    note: The text leaves the slowing of a running team to the rulebook, so that figure is the planner's.
    origin: T
    unit: "%"
    max: 100
    rows:
      well-built: {value: 2, label: "Coach or freight wagon, each minute"}
      plain: {value: 5, label: "Other vehicles, more each minute"}
      carpenter: {value: 1, label: A minute of a carpenter's upkeep}
      cartwright: {value: 5, label: A minute of a cartwright's upkeep}
      tiring: {value: 1, origin: P, label: Speed lost each round of running, unit: yd}
  off_road:
    label: "Off road, each half hour"
    unit: "%"
    max: 100
    rows:
      risk: {value: 50, origin: B, label: Risk test}
  collision:
    label: Chance that a collision does damage
    origin: T
    unit: "%"
    max: 100
    rows: {cautious: 5, standard: 10, running: 20}
  chart_modifier:
    label: Modifiers on the breakdown chart
    origin: T
    whole: true
    min: -100
    max: 100
    rows:
      cautious: {value: -60, label: Collision at cautious rate}
      standard: {value: -40, label: Collision at standard rate}
      running: {value: -10, label: Collision at running rate}
      well-built: {value: -10, label: Coach or freight wagon}
  chart_speed:
    label: Breakdown from speed, highest d100 for each part
    note: Anything higher is the harness. On two wheels, the brake counts as a wheel.
    origin: T
    whole: true
    max: 100
    order: rising
    rows: {wheel: 35, brake: 60, axle: 75}
  chart_collision:
    label: Breakdown from a collision, highest d100 for each part
    note: The text has no result for 51 to 59, so the brake fills the gap.
    origin: T
    whole: true
    max: 100
    order: rising
    rows: {wheel: 50, brake: {value: 59, origin: P}, axle: 75}
  overturn:
    label: Chance of overturning
    origin: T
    unit: "%"
    max: 100
    rows:
      wheel: {value: 5, label: Front or cart wheel thrown}
      brake: {value: 75, label: Brake fails on a mountain trail}
      axle: {value: 20, label: Front or cart axle snaps}
      harness: {value: 80, label: Harness breaks}
  damage:
    label: Lasting damage
    origin: T
    unit: "%"
    max: 100
    rows:
      wheel: {value: 10, label: A thrown wheel is ruined}
      wreck: {value: 50, label: An overturned vehicle is wrecked}
      patch: {value: 20, label: "A patched harness breaks, each hour"}
  injury:
    label: Injuries
    origin: T
    max: 100
    rows:
      inside: {value: 3, label: Strength of the hit inside a coach}
      outside: {value: 2, label: Strength of the hit on top or in the bed}
      dragged: {value: 3, label: Strength of the hit when dragged}
      let_go: {value: 20, label: Initiative bonus to drop the reins, unit: "%"}
  repair:
    label: Repair times
    note: The text times only the quick repairs. The others are the planner's estimates.
    origin: T
    unit: min
    max: 10000
    rows:
      wheel: {value: 20, label: Each try at refitting a wheel}
      wheel_cartwright: {value: 10, label: A cartwright fits a wheel}
      brake: {value: 10, label: A carpenter replaces a brake}
      patch: {value: 15, label: Patching a harness with rope}
      new_harness: {value: 15, origin: P, label: Fitting a spare harness}
      harness: {value: 60, origin: P, label: A leather worker mends a harness}
      axle: {value: 240, origin: P, label: A cartwright replaces an axle}
      wreck: {value: 480, origin: P, label: A cartwright rebuilds a wreck}
      runaway: {value: 60, origin: P, label: Finding a runaway team}
      righting: {value: 30, origin: P, label: Righting a vehicle}
      help: {value: 2, origin: P, label: Fetching help, unit: days, max: 100}
      hands: {value: 4, label: Most people at one wheel, unit: "", whole: true, min: 1, max: 8}
      tries: {value: 18, origin: P, label: Tries at a wheel before fetching help, unit: "", whole: true, min: 1, max: 24}

vehicles:
  cart:
    origin: T
    kin: [cart, wagon, chariot]
    tags: [two-wheeled]
    team: {draft-horse: 1}
    stats: {M: 4, bed: 5000, own_weight: 1000, T: 4, W: 10, righting: 6, price: 75, price_dice: 1, price_die: 6, price_step: 10, price_plus: 40}
    facts: {Usual team: 1 or 2 draft horses or oxen, Price: 1d6 × 10 + 40, Availability: Common}
    note: A box on two plain wheels, for bulky, light goods.
  farm-wagon:
    origin: T
    kin: [wagon, heavy-wagon, cart]
    team: {draft-horse: 4}
    stats: {M: 4, bed: 9000, own_weight: 2000, T: 4, W: 20, righting: 10, price: 105, price_dice: 1, price_die: 8, price_step: 10, price_plus: 60}
    facts: {Usual team: 2 or 4 draft horses or oxen, Price: 1d8 × 10 + 60, Availability: Common}
    note: Cheap and often home-built. It breaks when it is hurried.
  freight-wagon:
    origin: T
    kin: [heavy-wagon, wagon, cart]
    tags: [well-built]
    team: {draft-horse: 6}
    stats: {M: 6, bed: 13000, own_weight: 1800, T: 5, W: 20, righting: 10, price: 750}
    facts: {Usual team: 6 draft horses, Availability: Rare}
    note: A cartwright's work. It is too long for narrow city streets, so it unloads near the gate.
  coach:
    plural: Coaches
    origin: T
    kin: [coach, wagon, cart]
    tags: [well-built, enclosed]
    team: {draft-horse: 4}
    stats: {M: 6, bed: 10000, own_weight: 2500, T: 5, W: 30, righting: 12, price: 1000}
    facts: {Usual team: 4 draft horses, Availability: Rare}
    note: Four horses take about twelve lightly laden passengers, who can get out and push. On mountain routes it carries spare brakes.
  sleigh:
    origin: T
    kin: [sled, cart]
    tags: [runners, two-wheeled]
    team: {draft-horse: 2}
    stats: {bed: 5000, own_weight: 1000, T: 4, W: 10, righting: 6, price: [75, P]}
    facts: {Usual team: 1 or 2 draft horses or oxen}
    note: The author's suggestion. A cart on runners that goes as fast as its team.
  dog-sled:
    origin: P
    kin: [dog-sled, sled, cart]
    tags: [runners, two-wheeled]
    team: {sled-dog: 8}
    stats: {bed: 3000, own_weight: 200, T: 3, W: 6, righting: 3, price: 20}
    facts: {Usual team: up to 16 sled dogs}
    note: The author's suggestion. He gives the dogs' pull, and leaves the sled's figures open.
  siege-load:
    origin: P
    kin: [heavy-wagon, wagon, cart]
    tags: [rare]
    team: {ox: 6}
    stats: {M: 4, own_weight: 2000, T: 5, W: 30, righting: 20, price: 150}
    facts: {Usual team: any number}
    note: A carriage and harness for a cannon, a catapult or a dragged load. List the piece itself as cargo.

animals:
  draft-horse:
    origin: T
    kin: [draft-horse, horse]
    stats: {M: 6, S: 4, T: 3, W: 6, carry: [300, B], price: 65, price_dice: 1, price_die: 6, price_step: 10, price_plus: 30}
    facts: {Profile: "WS 33, I 30, A 0, Ld 10, Int 8, Cl 8, WP 8", Price: 1d6 × 10 + 30, Availability: Plentiful}
  mule:
    origin: T
    kin: [mule, donkey, horse]
    tags: [sure-footed]
    stats: {M: 6, S: 2, T: 3, W: 5, carry: [300, B], price: 65, price_dice: 1, price_die: 8, price_step: 10, price_plus: 20}
    facts: &mule {Profile: "WS 33, I 30, A 0, Ld 10, Int 8, Cl 10, WP 10", Price: 1d8 × 10 + 20, Availability: Plentiful}
    note: &footing Goes wherever a person needs no climbing gear.
  donkey:
    origin: T
    kin: [donkey, mule, horse]
    tags: [sure-footed]
    stats: {M: 6, S: 2, T: 3, W: 5, carry: [300, B], price: 65, price_dice: 1, price_die: 8, price_step: 10, price_plus: 20}
    facts: *mule
    note: *footing
  ox:
    plural: Oxen
    origin: T
    kin: [ox, draft-horse, horse]
    tags: [not-ridden]
    stats: {M: 5, S: 5, T: 4, W: 10, carry: [300, B], price: 55, price_dice: 1, price_die: 4, price_step: 10, price_plus: 30}
    facts: {Profile: "WS 33, I 30, A 1, Ld 6, Int 6, Cl 6, WP 6", Price: 1d4 × 10 + 30, Availability: Plentiful}
    note: Never shares a team with horses. It defends itself with its horns, but not in harness.
  pony:
    plural: Ponies
    origin: T
    kin: [pony, mule, horse]
    stats: {M: 7, S: 3, T: 3, W: 4, carry: [300, B], price: 225, price_dice: 5, price_die: 8, price_step: 10, price_plus: 0}
    facts: {Profile: "WS 33, I 30, A 0, Ld 10, Int 10, Cl 10, WP 10", Price: 5d8 × 10, Availability: Common}
    note: Stronger and faster than the rulebook's, to give a dwarf a fair mount.
  riding-horse:
    origin: T
    kin: [riding-horse, horse]
    stats: {M: 8, S: 3, T: 3, W: 5, carry: [300, B], price: 260, price_dice: [4, P], price_die: [12, P], price_step: [10, P], price_plus: [0, P]}
    facts: {Profile: "WS 33, I 30, A 0, Ld 10, Int 10, Cl 10, WP 10", Price: 40–480, Availability: Common}
  light-warhorse:
    origin: T
    kin: [warhorse, riding-horse, horse]
    stats: {M: 8, S: 4, T: 3, W: 8, carry: [300, B], price: 862.5, price_dice: [1, P], price_die: [24, P], price_step: [25, P], price_plus: [550, P]}
    facts: {Profile: "WS 33, I 30, A 1, Ld 10, Int 12, Cl 20, WP 20", Price: 575–1150, Availability: Scarce}
    note: &harness It cannot attack while it is in harness.
  destrier:
    origin: T
    kin: [heavy-warhorse, warhorse, horse]
    stats: {M: 8, S: 5, T: 3, W: 11, carry: [300, B], price: 2855, price_dice: [2, P], price_die: [6, P], price_step: [379, P], price_plus: [202, P]}
    facts: {Profile: "WS 33, I 30, A 1, Ld 10, Int 14, Cl 30, WP 30", Price: 960–4750, Availability: Rare}
    note: *harness
  sled-dog:
    origin: P
    kin: [dog, wolf]
    tags: [harness-only]
    diet: dog
    stats: {M: 6, S: 1, T: 2, W: 2, carry: 100, price: 5}
    note: The text gives a dog's pull and no profile.

people:
  human:
    origin: P
    kin: [human]
    stats: {M: 4, S: 3, T: 3, I: 30, Int: 30, carry: [100, B]}
  dwarf:
    plural: Dwarves
    origin: P
    kin: [dwarf, human]
    stats: {M: 3, S: 3, T: 4, I: 30, Int: 30, carry: [200, B]}
  elf:
    plural: Elves
    origin: P
    kin: [elf, human]
    stats: {M: 4, S: 3, T: 3, I: 30, Int: 30, carry: [100, B]}
  halfling:
    origin: P
    kin: [halfling, goblin, human]
    stats: {M: 3, S: 2, T: 2, I: 30, Int: 30, carry: [100, B]}
