# Common gear and trade goods: the planner's own round estimates of what one weighs, for any rule system.
# A group that is named after a supply is eaten or drunk on the way.
Camp:
  Bedroll: 6 lb
  Blanket, wool: 4 lb
  Tent, two-person: 18 lb
  Tent, pavilion: 120 lb
  Tarpaulin: 12 lb
  Cooking pot, iron: 9 lb
  Cauldron: 45 lb
  Kettle: 3 lb
  Mess tin: 1 lb
  Tinderbox: 0.5 lb
  Firewood, bundle: 20 lb
  Charcoal, sack: 40 lb
  Fur cloak: 7 lb
  Spare clothes: 4 lb
  Boots, pair: 3 lb
Light:
  Torch: 1 lb
  Lantern: 2.5 lb
  Lamp oil, pint flask: 1.25 lb
  Candles, dozen: 2 lb
Tools:
  Rope, hemp, 50 ft: 8 lb
  Chain, 10 ft: 12 lb
  Grappling hook: 4 lb
  Iron spikes, dozen: 6 lb
  Pole, 10 ft: 6 lb
  Ladder, 10 ft: 24 lb
  Crowbar: 5 lb
  Hammer: 2 lb
  Sledgehammer: 11 lb
  Pickaxe: 8 lb
  Shovel: 5 lb
  Felling axe: 6 lb
  Saw: 2 lb
  Block and tackle: 8 lb
  Fishing net: 6 lb
  Anvil, portable: 50 lb
  Carpenter's tools: 25 lb
  Surgeon's kit: 4 lb
  Scales and weights: 4 lb
Containers:
  Backpack: 3 lb
  Sack, empty: 1 lb
  Basket: 2 lb
  Bucket: 3 lb
  Waterskin, empty: 0.5 lb
  Barrel, empty: 65 lb
  Crate, empty: 20 lb
  Chest, empty: 30 lb
  Strongbox, empty: 45 lb
Tack and spares:
  Pack saddle: 20 lb
  Riding saddle: 25 lb
  Saddlebags: 7 lb
  Horseshoes, set of four: 4 lb
  Spare wheel: 75 lb
  Spare axle: 60 lb
  Axle grease, pot: 5 lb
Arms:
  Dagger: 1 lb
  Sword: 3 lb
  Spear: 4 lb
  Bow: 2 lb
  Crossbow: 9 lb
  Arrows, sheaf of 24: 3 lb
  Shield: 9 lb
  Helmet: 4 lb
  Mail shirt: 25 lb
  Plate armour: 55 lb
Food:
  Dry rations, one day: 2 lb
  Hard biscuit, sack: 50 lb
  Salt pork, keg: 100 lb
  Cheese, wheel: 20 lb
  Dried beans, sack: 50 lb
Fodder:
  Oats, sack: 50 lb
  Hay, truss: 56 lb
Water:
  Water, US gallon: 8.35 lb
  Water, 30 US gallons: 250 lb
Trade goods:
  Salt, sack: 50 lb
  Wheat, bushel: 60 lb
  Barley, bushel: 48 lb
  Flour, barrel: 215 lb
  Salt fish, barrel: 250 lb
  Ale, firkin: 110 lb
  Wine, barrel: 330 lb
  Olive oil, amphora: 110 lb
  Honey, crock: 15 lb
  Pepper, bag: 10 lb
  Spices, casket: 5 lb
  Tea, chest: 90 lb
  Wool, sack: 364 lb
  Linen, bolt: 15 lb
  Woollen cloth, bolt: 40 lb
  Silk, bolt: 5 lb
  Furs, bale: 90 lb
  Ox hide, cured: 50 lb
  Beeswax, cake: 10 lb
  Dye, keg: 25 lb
  Pottery, crate: 70 lb
  Glassware, crate: 45 lb
  Books, crate: 60 lb
  Iron, bar: 50 lb
  Copper, ingot: 60 lb
  Tin, ingot: 30 lb
  Silver, bar: 10 lb
  Gold, bar: 25 lb
  Ore, sack: 100 lb
  Timber, plank: 30 lb
  Ivory, tusk: 45 lb
