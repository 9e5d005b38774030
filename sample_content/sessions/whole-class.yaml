format: gm-studio/session
version: 3
id: whole-class
title: Europe for the whole class
description: Seven teams, and every question is for all of them.
minutes: 35
game: conquest
map: europe
packs: [starter-geography, starter-history, starter-science, starter-maths, starter-arts]
teams:
  - {name: Foxes, symbol: triangle, castle: Norway}
  - {name: Whales, symbol: square, castle: Bulgaria}
  - {name: Owls, symbol: diamond, castle: Spain}
  - {name: Frogs, symbol: star, castle: Russia}
  - {name: Bees, symbol: cross, castle: Czechia}
  - {name: Robins, symbol: heart, castle: Benelux}
  - {name: Wolves, symbol: moon, castle: Hungary}
rules:
  boxed_in: anywhere
  war: together
  war_turns: 10
  bystanders: answer
  guesses: none
