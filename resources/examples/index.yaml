# What File > New offers, by rule system. The first opens at start.
wfrp:
  merchant-train: Merchant train
  coach-line: Coach line
  mule-string: Mule string
  party-on-foot: Party on foot
exalted:
  guild-caravan: Guild caravan
tft:
  ore-carts: Ore carts
oed:
  mule-train: Mule train to the barrows
acks:
  goblin-war-band: Goblin war band
srd51:
  desert-crossing: Desert crossing
srd52:
  wagons-and-ship: Wagons and a ship
