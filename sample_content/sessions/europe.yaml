format: gm-studio/session
version: 1
id: europe
title: Europe
description: The full game, on 34 lands.
minutes: 45
game: conquest
map: europe
packs: [starter-geography, starter-history, starter-science, starter-maths, starter-arts]
teams:
  - {name: Foxes, symbol: triangle, castle: Spain}
  - {name: Whales, symbol: square, castle: Romania}
  - {name: Owls, symbol: diamond, castle: Czechia}
  - {name: Frogs, symbol: star, castle: Finland}
