title: The Fantasy Trip
mechanics: tft
include: [common]
credit: Figures from "Cart Wars" by Henry J. Cobb, a game aid for The Fantasy Trip.
notices:
  - >-
    The Fantasy Trip is a trademark of Steve Jackson Games, and its rules and art are copyrighted by Steve Jackson
    Games. All rights are reserved by Steve Jackson Games. "Cart Wars" is the original creation of Henry J. Cobb,
    released for free distribution, and not for resale, under the Steve Jackson Games Online Policy. This program is
    not official and is not endorsed by Steve Jackson Games.
weight_unit: lb
coins: {silver: 1, gold: 10, copper: 1/10}
paces: {walk: Walk, top: Top speed}
default_pace: walk

stats:
  ST: {label: Strength (ST), headline: true, personal: true, positive: true, max: 1000}
  MA: {label: Movement (MA), headline: true, personal: true, whole: true, min: 1, max: 50}
  DX: {label: Dexterity (DX), personal: true, whole: true, max: 50}
  hexes: {label: Size, unit: hexes, whole: true, min: 1, max: 30}
  body: {label: Body weight, unit: weight, positive: true}
  team_size: {label: Most in a usual team, short: team, whole: true, min: 1, max: 100}
  own_weight: {label: Own weight, unit: weight, headline: true}
  HP: {label: Hit points, whole: true, min: 1, max: 1000}
  armour: {label: Armour, whole: true, max: 100}

options:
  people:
    driver_talent:
      label: Driver talent
      default: false
      help: Without it, every control roll takes one more die.
    rides_team:
      label: Rides the hitched animal
      default: false
      help: For someone whose carrier is a cart. Body and gear weigh in full on the animal, and are not pulled.

tables:
  supply_price:
    rows: {food: 2, fodder: 1/10, water: 0}
  day:
    note: The text calls top speed extremely fatiguing and gives no figure, so a day of it is short.
    rows:
      top_hours: {value: 1, label: Hours at top speed, unit: h, max: 24}
  ground:
    note: For walkers and unhitched animals. Carts have the text's divisors.
    rows:
      rough: {value: 1/2, label: "Rough ground, for walkers and animals"}
  diet_wolf:
    label: A dire wolf needs each day
    note: The text has no rule for supplies.
    origin: P
    unit: lb
    rows: {food: 8, water: 12}
  load:
    label: Weight borne for each ST × hexes, up to
    note: The author's weight table is missing. These bands follow the base game's and reproduce his three examples.
    origin: P
    unit: weight
    positive: true
    max: 1000
    order: rising
    rows: {light: 4, medium: 6, heavy: 8, utmost: 10}
  ma_share:
    label: Share of MA under each load
    note: The text's examples give the heavy and utmost rows. MA is rounded down.
    origin: P
    unit: "%"
    positive: true
    max: 100
    order: falling
    rows: {light: 100, medium: 80, heavy: 60, utmost: 40}
  acceleration:
    label: Acceleration under each load
    note: The text gives 5 unladen, and 3 at 60% of MA. The other rows continue the line.
    origin: P
    unit: MA a turn
    whole: true
    min: 1
    max: 50
    order: falling
    rows: {light: {value: 5, origin: T}, medium: 4, heavy: 3, utmost: 2}
  divisor:
    label: Cart and load are divided by
    note: The text leaves out wheels on snow, which count as in mud, and wet made roads, which count as dry.
    origin: T
    positive: true
    max: 100
    rows:
      paved: {value: 10, label: Wheels on paving}
      gravel: {value: 8, label: Wheels on gravel}
      track: {value: 6, label: Wheels on a dirt path}
      none: {value: 4, label: Wheels on uneven ground}
      wet_paved: {value: 10, origin: P, label: Wheels on wet paving}
      wet_gravel: {value: 8, origin: P, label: Wheels on wet gravel}
      mud: {value: 2, label: Wheels on mud}
      ice: {value: 4, label: Wheels on ice}
      snow: {value: 2, origin: P, label: Wheels on snow}
      skis_snow: {value: 10, label: Skis on snow}
      skis_ice: {value: 10, label: Skis on ice}
      skis_frozen: {value: 6, label: Skis on frozen ground}
      skis_dry: {value: 2, label: Skis on dry ground}
      skis_mud: {value: 1, label: Skis on mud}
  ground_dice:
    label: Dice that the ground adds to control rolls
    origin: T
    unit: dice
    whole: true
    max: 5
    rows:
      none: {value: 1, label: Wheels on uneven ground}
      mud: {value: 1, label: Wheels on mud}
      ice: {value: 1, label: Wheels on ice}
      snow: {value: 1, origin: P, label: Wheels on snow}
      skis_dry: {value: 1, label: Skis on dry ground}
      skis_mud: {value: 1, label: Skis on mud}
  walk:
    label: Walking pace
    note: The text gives only a team's walk. Half of MA puts a person near 3 mph.
    origin: P
    unit: hexes a turn
    positive: true
    max: 50
    rows:
      team: {value: 3, origin: T, label: A team in harness}
      share: {value: 1/2, label: Share of MA for anyone else, unit: "", max: 1}
      most: {value: 6, label: Fastest walk}
  scale:
    label: Hexes and turns
    note: A hex a turn is then 6/11 mph.
    origin: P
    positive: true
    max: 100
    rows:
      hex: {value: 4, label: A hex, unit: ft}
      turn: {value: 5, label: A turn, unit: s}
  control:
    label: Dice of a control roll
    origin: T
    unit: dice
    whole: true
    max: 2
    rows:
      base: {value: 1, label: Control roll, min: 1, max: 5}
      untalented: {value: 1, label: No Driver talent}
      bump: {value: 1, label: Hitting a bump or a figure}
      over: {value: 1, label: Each point past the acceleration}
      short: {value: 1, label: Each hex short of turning room}
      topple: {value: 2, label: Roll to stay upright, min: 1, max: 5}
  driving:
    label: Driving
    origin: T
    whole: true
    max: 50
    rows:
      room: {value: 2, label: Speed is divided by this for turning room, min: 1}
      back: {value: 1, label: Backing up, unit: hexes}
      reach: {value: 1, label: Driver's greatest distance from the animal, unit: hexes}
      coasting: {value: 5, label: A loose cart slows by, unit: MA a turn, min: 1}
  swerve:
    label: A failed control roll, on one die up to
    note: Anything higher turns right.
    origin: T
    whole: true
    max: 6
    order: rising
    rows: {turn_left: 1, slip_left: 2, go_forwards: 4, slip_right: 5}
  rolls:
    label: Rolls against DX
    origin: B
    whole: true
    max: 50
    rows:
      usual: {value: 3, label: Dice to hit or in a contest, min: 1, max: 6}
      sure: {value: 2, label: Two dice always succeed up to}
      sure_step: {value: 3, label: Each further die adds to sure success}
      critical: {value: 12, label: Two dice fail critically from}
      critical_step: {value: 4, label: Each further die adds to critical failure}
  attack:
    label: Attacks on a cart
    origin: T
    whole: true
    min: -20
    max: 20
    rows:
      bonus: {value: 4, label: "To hit, from any side", unit: DX}
      wheel: {value: -4, origin: B, label: "Aiming at a wheel, as at a leg", unit: DX}
      yoke: {value: -6, origin: B, label: "Aiming at the yoke, as at a head", unit: DX}
      most: {value: 1, label: Most damage from one attack, unit: HP, min: 0}
  crowding:
    label: Occupants of one hex
    origin: T
    whole: true
    max: 10
    rows:
      comfortable: {value: 1, label: People who fit in comfort}
      small: {value: 1, label: Small figures who do not count}

vehicles:
  small-cart:
    origin: T
    kin: [cart, wagon, coach]
    team: {mule: 1}
    stats: {own_weight: [200, P], hexes: 2, HP: 15, armour: 4, price: [150, P]}
    facts: &team {Usual team: "1 horse, up to 2 ponies or mules, or up to 4 dire wolves"}
    note: Two or four wheels and a yoke. Only the team limits its load.
  ski-cart:
    origin: T
    kin: [sled, dog-sled, cart]
    tags: [runners]
    team: {mule: 1}
    stats: {own_weight: [200, P], hexes: 2, HP: 15, armour: 4, price: [150, P]}
    facts: *team
    note: A small cart on skis. It runs on snow and ice as wheels do on paving.
  goblin-cart:
    origin: T
    kin: [chariot, cart]
    team: {dire-wolf: 1}
    stats: {own_weight: 50, hexes: [2, P], HP: [15, P], armour: [4, P], price: 50}
    facts: *team
    note: A light war cart. In a fight it has the small cart's figures.

animals:
  mule:
    origin: P
    kin: [mule, donkey, horse]
    stats: {ST: [25, T], MA: [20, T], DX: 12, hexes: [2, T], team_size: [2, T], body: 900, price: 400}
  draft-horse:
    origin: P
    kin: [draft-horse, ox, horse]
    stats: {ST: 30, MA: 20, DX: 12, hexes: 2, team_size: [1, T], body: 1600, price: 800}
  riding-horse:
    origin: P
    kin: [riding-horse, warhorse, horse]
    stats: {ST: 22, MA: 30, DX: 12, hexes: 2, team_size: [1, T], body: 1000, price: 1000}
  pony:
    plural: Ponies
    origin: P
    kin: [pony, mule, horse]
    stats: {ST: 18, MA: 20, DX: 12, hexes: 2, team_size: [2, T], body: 600, price: 400}
  dire-wolf:
    plural: Dire wolves
    origin: P
    kin: [wolf, dog]
    tags: [rare]
    diet: wolf
    stats: {ST: [16, T], MA: [12, T], DX: 12, hexes: 1, team_size: [4, T], body: 150, price: 600}
    note: Goblins are said to hitch them to war carts.

people:
  human:
    origin: B
    kin: [human]
    stats: {ST: 10, MA: 10, DX: [10, P], hexes: 1, body: [150, P]}
  goblin:
    origin: T
    kin: [goblin, halfling]
    tags: [small]
    stats: {ST: 9, MA: 10, DX: 13, hexes: 1, body: [90, P]}
    facts: {IQ: "10", Arms: "Javelin 1d−1, spear thrower 1d−2, dagger 1d−1, small shield"}
    note: The text's typical driver, who has the Driver talent and weighs 110 lb with gear.
