format: gm-studio/pack
version: 2
id: showcase-hu
title: Nézd és hallgasd
description: Kérdések képletekkel, ábrákkal, hanggal és videóval, 14 éves kortól. Nyelvi modell írta, fordította és nézte át őket; anyanyelvi beszélő nem ellenőrizte.
authors: [GM Studio (nyelvi modell írta)]
licence: CC0-1.0
language: hu
questions:
  - id: solve-fraction
    text: 'Oldd meg: \(\frac{2x+1}{3} = 5\).'
    options: [\(x = 2\), \(x = 7\), \(x = 8\), \(x = 14\)]
    answer: \(x = 7\)
    note: '3-mal szorozva: \(2x + 1 = 15\).'
    tags: [képletek]
  - id: hypotenuse
    kind: number
    text: Milyen hosszú az \(x\) oldal?
    picture: media/right-triangle.png
    answer: 13
    unit: cm
    note: \(\sqrt{12^2 + 5^2} = \sqrt{169}\)
    tags: [képek]
  - id: ode-to-joy
    kind: text
    text: Ki szerezte ezt a dallamot?
    sound: media/tune-1.ogg
    answer: Beethoven
    accept: [Ludwig van Beethoven, van Beethoven]
    note: Ez az Örömóda, a IX. szimfóniájából.
    tags: [hang]
  - id: cubic-graph
    text: Melyik az \(y = x^3\) grafikonja?
    options: [A grafikon, B grafikon, C grafikon, D grafikon]
    option_pictures: [media/graph-1.png, media/graph-2.png, media/graph-3.png, media/graph-4.png]
    answer: C grafikon
    locked: true
    note: 'A többi: \(y = x^2\), \(y = |x|\) és \(y = 2^x\).'
    tags: [képek]
  - id: dots
    text: Hány pötty van a képen?
    picture: media/dots.png
    reveal_picture: media/dots-in-rows.png
    answer: 137
    unit: pötty
    seconds: 15
    note: Hat sorban 20-20, és még 17.
    tags: [képek]
  - id: burning-methane
    kind: number
    text: Melyik \(n\) számmal helyes az egyenlet? \(\ce{CH4} + n\,\ce{O2 -> CO2 + 2H2O}\)
    answer: 2
    note: A jobb oldalon négy oxigénatom van.
    tags: [képletek]
  - id: bounces
    kind: number
    text: Hányszor ér földet a labda?
    video: media/ball.webm
    answer: 7
    note: Egy igazi labda minden pattanás után alacsonyabbra jutna.
    tags: [videó]
  - id: negative-power
    text: Mennyi \(10^{-4}\) tizedes tört alakban?
    options: ['0,001', '0,0001', '0,00001', '0,0004']
    answer: 0,0001
    note: \(10^{-4} = \frac{1}{10000}\)
    tags: [képletek]
  - id: irish-flag
    text: Melyiken vannak az ír zászló színei a helyes sorrendben?
    options: [A zászló, B zászló, C zászló]
    option_pictures: [media/flag-1.png, media/flag-2.png, media/flag-3.png]
    answer: B zászló
    locked: true
    note: Az A Elefántcsontparté, a C Olaszországé.
    tags: [képek]
  - id: frere-jacques
    text: Melyik dal kezdődik így?
    sound: media/tune-2.ogg
    options: [János bácsi, 'Boci, boci tarka', 'Süss fel, nap', Kis kece lányom]
    answer: János bácsi
    note: 'Kánon: minden szólam két ütemmel az előző után lép be.'
    tags: [hang]
  - id: third-angle
    text: Mekkora az \(x\) szög?
    picture: media/angles.png
    options: [60°, 70°, 80°, 110°]
    answer: 70°
    note: A háromszög belső szögeinek összege 180°.
    tags: [képek]
  - id: sulfuric-acid
    kind: text
    text: Melyik sav képlete a \(\ce{H2SO4}\)?
    answer: Kénsav
    accept: [A kénsav, Kénsavé, A kénsavé]
    note: Ez a sav van az autók ólomakkumulátorában.
    tags: [képletek]
  - id: cycloid
    text: Mi a neve annak a görbének, amelyet egy gördülő kerék peremének egy pontja ír le?
    picture: media/wheel.gif
    options: [Ciklois, Parabola, Szinuszgörbe, Spirál]
    answer: Ciklois
    note: Minden íve négyszer olyan hosszú, mint a kerék átmérője.
    tags: [képek]
  - id: ten-factorial
    text: Mennyi \(10 \cdot 9 \cdot 8 \cdot \dots \cdot 1\)?
    answer: 3628800
    note: Ennyi másodpercből áll hat hét.
    tags: [képletek]
  - id: fifth
    text: Milyen hangköz van e két hang között?
    sound: media/intervals.ogg
    end: 3
    options: [Nagy terc, Tiszta kvart, Tiszta kvint, Oktáv]
    answer: Tiszta kvint
    locked: true
    note: C-ről G-re lép, mint a Hull a pelyhes fehér hó elején.
    tags: [hang]
  - id: series-circuit
    kind: number
    text: Mekkora áram folyik ebben az áramkörben?
    picture: media/circuit.png
    answer: 0.5
    unit: A
    note: \(I = \frac{U}{R} = \frac{6}{4 + 8}\)
    tags: [képek]
  - id: add-fractions
    text: Mennyi \(\frac{1}{2} + \frac{1}{3}\)?
    options: ['\(\frac{2}{5}\)', '\(\frac{5}{6}\)', '\(\frac{1}{6}\)', '\(\frac{2}{3}\)']
    answer: \(\frac{5}{6}\)
    note: \(\frac{3}{6} + \frac{2}{6} = \frac{5}{6}\)
    tags: [képletek]
  - id: heptagon
    text: Melyik a hétszög?
    options: [A alakzat, B alakzat, C alakzat, D alakzat, E alakzat, F alakzat]
    option_pictures: [media/shape-1.png, media/shape-2.png, media/shape-3.png, media/shape-4.png, media/shape-5.png, media/shape-6.png]
    answer: E alakzat
    locked: true
    note: Idegen szóval heptagon.
    tags: [képek]
  - id: tempo
    text: Milyen gyors ez a lüktetés?
    sound: media/beat.ogg
    answer: 96
    unit: ütés percenként
    note: Az óra percenként 60-at ketyeg, egy induló tempója nagyjából 120.
    tags: [hang]
  - id: odd-numbers
    kind: number
    text: Mennyi \(1 + 3 + 5 + \dots + 19\)?
    reveal_picture: media/odd-numbers.png
    answer: 100
    note: Minden páratlan szám egy L alakú sávval növeli a négyzetet.
    tags: [képletek, képek]
  - id: straight-line
    text: Mi ennek az egyenesnek az egyenlete?
    picture: media/line.png
    options: [\(y = 2x - 1\), \(y = 2x + 1\), '\(y = \frac{1}{2}x - 1\)', \(y = -x + 2\)]
    answer: \(y = 2x - 1\)
    note: Az y tengelyt −1-nél metszi, a meredeksége 2.
    tags: [képletek, képek]
  - id: planets
    kind: number
    text: Hány kört tesz meg a belső bolygó, amíg a külső egyet?
    video: media/planets.webm
    answer: 4
    unit: kör
    note: Kepler harmadik törvénye szerint \(T^2 \propto r^3\).
    tags: [videó]
  - id: sulfate-ion
    text: Melyik a szulfátion?
    options: ['\(\ce{SO4^2-}\)', '\(\ce{SO3^2-}\)', '\(\ce{S^2-}\)', '\(\ce{NO3-}\)']
    answer: \(\ce{SO4^2-}\)
    note: A többi a szulfit-, a szulfid- és a nitrátion.
    tags: [képletek]
  - id: measuring-cylinder
    kind: number
    text: Mennyi víz van a mérőhengerben?
    picture: media/cylinder.png
    answer: 34
    unit: ml
    note: Egy kis beosztás 2 ml.
    tags: [képek]
  - id: night-music
    text: Kinek a műve kezdődik így?
    sound: media/tune-3.ogg
    options: [Mozart, Bach, Vivaldi, Chopin]
    answer: Mozart
    note: Így kezdődik az 1787-ben írt Kis éji zene.
    tags: [hang]
  - id: circle-area
    kind: number
    text: Egy kör sugara \(r = 5\) cm. Mekkora a területe, \(r^2 \pi\), egy tizedesjegyre kerekítve?
    answer: 78.5
    tolerance: 0.05
    unit: cm²
    note: \(25\pi \approx 78{,}54\)
    tags: [képletek]
  - id: mean-of-bars
    kind: number
    text: A diagram a hétfőtől péntekig kikölcsönzött könyveket mutatja. Mennyi a napi átlag?
    picture: media/bars.png
    answer: 5
    unit: könyv
    note: \(\frac{3 + 8 + 4 + 7 + 3}{5} = 5\)
    tags: [képek]
  - id: octave
    kind: text
    text: A második hang frekvenciája kétszerese az elsőének. Mi a neve ennek a hangköznek?
    sound: media/intervals.ogg
    start: 4
    answer: Oktáv
    accept: [Tiszta oktáv, Oktáva]
    note: Mindkét hang C, nagyjából 262 és 523 Hz.
    tags: [hang]
  - id: quadratic
    text: Melyek az \(x^2 - 5x + 6 = 0\) egyenlet megoldásai?
    options: [2 és 3, −2 és −3, 1 és 6, −1 és 6]
    answer: 2 és 3
    note: \(x = \frac{5 \pm \sqrt{25 - 24}}{2}\)
    tags: [képletek]
  - id: sum-of-squares
    text: Mennyi \(\sum_{k=1}^{100} k^2\), az első száz négyzetszám összege?
    answer: 338350
    note: Az első \(n\) négyzetszám összege \(\frac{n(n+1)(2n+1)}{6}\).
    tags: [képletek]
