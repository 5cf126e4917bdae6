"""The Outfit tab: the planner packs, stocks and proposes a caravan."""
