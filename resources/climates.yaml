# Rough figures of the planner's own, to start from: % of days with rain, % with snow, and days in a spell.
Temperate, spring: {rain: 30, snow: 2, spell_days: 2}
Temperate, summer: {rain: 20, spell_days: 1.5}
Temperate, autumn: {rain: 35, spell_days: 2.5}
Temperate, winter: {rain: 25, snow: 15, spell_days: 3}
Cold, summer: {rain: 30, spell_days: 2}
Cold, winter: {snow: 45, spell_days: 4}
Tropical, dry season: {rain: 10, spell_days: 1.5}
Tropical, wet season: {rain: 70, spell_days: 5}
Desert: {rain: 2, spell_days: 1}
