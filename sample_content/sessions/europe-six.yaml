format: gm-studio/session
version: 1
id: europe-six
title: Europe for six
description: Six teams, who all attack at once.
minutes: 35
game: conquest
map: europe
packs: [starter-geography, starter-history, starter-science, starter-maths, starter-arts]
teams:
  - {name: Foxes, symbol: triangle, castle: Romania}
  - {name: Whales, symbol: square, castle: Denmark}
  - {name: Owls, symbol: diamond, castle: Türkiye}
  - {name: Frogs, symbol: star, castle: Spain}
  - {name: Bees, symbol: cross, castle: Lithuania}
  - {name: Robins, symbol: heart, castle: Benelux}
rules:
  expansion_turns: 6
  division_picks: 2+1
  war: together
  war_turns: 7
