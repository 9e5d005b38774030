<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- These translations are model-made. No native speaker has checked them. -->
<TS version="2.1" language="de" sourcelanguage="en">
  <context>
    <name>room</name>
    <message>
      <location filename="../../gm_studio/content/kinds/base.py" />
      <source>That is not a number.</source>
      <translation>Das ist keine Zahl.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/base.py" />
      <source>That cannot be an answer.</source>
      <translation>Das geht nicht als Antwort.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/base.py" />
      <source>{number} %</source>
      <translation>{number} %</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/base.py" />
      <source>Write down a year</source>
      <translation>Schreibt eine Jahreszahl auf</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/base.py" />
      <source>Write down a number: … {unit}</source>
      <translation>Schreibt eine Zahl auf: … {unit}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/base.py" />
      <source>Write down a number</source>
      <translation>Schreibt eine Zahl auf</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/text.py" />
      <source>Write down your answer</source>
      <translation>Schreibt eure Antwort auf</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/language.py" />
      <source>{others} and {last}</source>
      <translation>{others} und {last}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/commands.py" />
      <source>That was not understood. Reload the page.</source>
      <translation>Das wurde nicht verstanden. Ladet die Seite neu.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/hub.py" />
      <source>Tell the game master.</source>
      <translation>Sag der Spielleitung Bescheid.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/hub.py" />
      <source>Your team has a newer answer.</source>
      <translation>Dein Team hat schon eine neuere Antwort.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/hub.py" />
      <source>Join a team first.</source>
      <translation>Tritt zuerst einem Team bei.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/hub.py" />
      <source>Ask the game master to change your team.</source>
      <translation>Bitte die Spielleitung, dein Team zu wechseln.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/views.py" />
      <source>No answer</source>
      <translation>Keine Antwort</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/views.py" />
      <source>Closest!</source>
      <translation>Am nächsten dran!</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/views.py" />
      <source>Right!</source>
      <translation>Richtig!</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/views.py" />
      <source>Wrong</source>
      <translation>Falsch</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/views.py" />
      <source>Mark {marks} of {needed}.</source>
      <translation>Strich {marks} von {needed}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/views.py" />
      <source>Your marks make a point.</source>
      <translation>Eure Striche ergeben einen Punkt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Which team are you?</source>
      <translation>Welches Team seid ihr?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>{n} joined</source>
      <translation>{n} dabei</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Type the code on the board</source>
      <translation>Gebt den Code von der Tafel ein</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>That is not the code.</source>
      <translation>Das ist nicht der Code.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Join</source>
      <translation>Beitreten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Joining is closed. Ask the game master.</source>
      <translation>Der Beitritt ist geschlossen. Fragt die Spielleitung.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>The game master has removed this phone.</source>
      <translation>Die Spielleitung hat dieses Handy entfernt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>The game has no room for another phone.</source>
      <translation>Im Spiel ist kein Platz für ein weiteres Handy.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>This game has ended.</source>
      <translation>Dieses Spiel ist zu Ende.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Connecting…</source>
      <translation>Verbinden…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Sending…</source>
      <translation>Wird gesendet…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Received</source>
      <translation>Angekommen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Received. You can still change it.</source>
      <translation>Angekommen. Ihr könnt es noch ändern.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Send</source>
      <translation>Senden</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Erase</source>
      <translation>Löschen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Pass</source>
      <translation>Passen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Your answer</source>
      <translation>Eure Antwort</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>{n} s</source>
      <translation>{n} s</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Look at the board</source>
      <translation>Schaut auf die Tafel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Change team</source>
      <translation>Team wechseln</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>It works</source>
      <translation>Es funktioniert</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>To shift an obstacle, tap it first.</source>
      <translation>Zum Versetzen zuerst das Hindernis antippen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Hold to see the answer</source>
      <translation>Für die Antwort gedrückt halten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>by phone</source>
      <translation>per Handy</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Undo</source>
      <translation>Rückgängig</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>More time</source>
      <translation>Mehr Zeit</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Pause</source>
      <translation>Pause</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Blank</source>
      <translation>Abdunkeln</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Right</source>
      <translation>Richtig</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Back</source>
      <translation>Zurück</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Score</source>
      <translation>Punkte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Place</source>
      <translation>Platz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>The question's picture</source>
      <translation>Das Bild zur Frage</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Space</source>
      <translation>Leerzeichen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Set the right answer</source>
      <translation>Richtige Antwort festlegen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>How to play</source>
      <translation>So wird gespielt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>Final standings, after a play-off</source>
      <translation>Endstand nach Stechen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>Final standings</source>
      <translation>Endstand</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>To be continued</source>
      <translation>Fortsetzung folgt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>The standings so far</source>
      <translation>Zwischenstand</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>Listen to the question</source>
      <translation>Hört euch die Frage an</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>The closer guess wins</source>
      <translation>Die bessere Schätzung gewinnt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>This question is void</source>
      <translation>Diese Frage zählt nicht</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>{amount} off</source>
      <translation>{amount} daneben</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>exact</source>
      <translation>genau</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>{team}: right</source>
      <translation>{team}: richtig</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>{team}: wrong</source>
      <translation>{team}: falsch</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>Nobody guessed</source>
      <translation>Niemand hat geschätzt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>Nobody is right</source>
      <translation>Niemand liegt richtig</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>{player} is closest</source>
      <translation>{player} ist am nächsten dran</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>{player} is right</source>
      <translation>{player} liegt richtig</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/audience.py" />
      <source>{n} players</source>
      <translation>
        <numerusform>{n} Person</numerusform>
        <numerusform>{n} Personen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/audience.py" />
      <source>{n} teams</source>
      <translation>
        <numerusform>{n} Team</numerusform>
        <numerusform>{n} Teams</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>{teams} are closest</source>
      <translation>Am nächsten dran: {teams}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>{teams} are equally close</source>
      <translation>Gleich nah dran: {teams}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>Everybody is right</source>
      <translation>Alle liegen richtig</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>{teams} are right</source>
      <translation>Richtig geantwortet: {teams}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>Expansion</source>
      <translation>Ausbreitung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>Division</source>
      <translation>Aufteilung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>War</source>
      <translation>Krieg</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>turn {turn} of {turns}</source>
      <translation>Runde {turn} von {turns}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>Conquest</source>
      <translation>Eroberung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>The game is shortened.</source>
      <translation>Das Spiel wird verkürzt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>{team} win</source>
      <translation>Sieg für {team}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>{teams} share the win</source>
      <translation>Geteilter Sieg für {teams}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>{n} free lands</source>
      <translation>
        <numerusform>{n} freies Gebiet</numerusform>
        <numerusform>{n} freie Gebiete</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>In turn, each team claims a free land that borders its own.</source>
      <translation>Reihum beansprucht jedes Team ein freies Gebiet, das an ein eigenes grenzt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Boxed in? Claim any free land.</source>
      <translation>Eingeschlossen? Dann wählt irgendein freies Gebiet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>One question for all. Agree on a letter, and show it when time is up.</source>
      <translation>Eine Frage für alle. Einigt euch auf einen Buchstaben und zeigt ihn, wenn die Zeit um ist.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Right: the land is yours. Wrong: your circle comes back.</source>
      <translation>Richtig: Das Gebiet gehört euch. Falsch: Euer Stein kommt zurück.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>No claim? A right answer earns a mark, and three marks score a point.</source>
      <translation>Kein Anspruch? Richtig gibt einen Strich, drei Striche einen Punkt.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Round 1 · up to {n} turns</source>
      <translation>
        <numerusform>Phase 1 · bis zu {n} Runde</numerusform>
        <numerusform>Phase 1 · bis zu {n} Runden</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Claim</source>
      <translation>Wählen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Answer</source>
      <translation>Antworten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Move in</source>
      <translation>Besetzen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Round 2</source>
      <translation>Phase 2</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Round 2 · until no land is free</source>
      <translation>Phase 2 · bis kein Gebiet mehr frei ist</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>In turn, take a free land, next to your own if there is one.</source>
      <translation>Nehmt der Reihe nach ein freies Gebiet, wenn möglich ein Nachbargebiet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Be right</source>
      <translation>Richtig liegen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Each team that is right wins a land, while any is free.</source>
      <translation>Jedes Team, das richtig liegt, gewinnt ein Gebiet, solange eines frei ist.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Take</source>
      <translation>Nehmen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>The answer is a number. Now write yours on paper.</source>
      <translation>Die Antwort ist eine Zahl. Schreibt eure Schätzung auf.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>The answer is a number. You have {n} seconds to write yours on paper.</source>
      <translation>
        <numerusform>Die Antwort ist eine Zahl. Ihr habt {n} Sekunde, um eure Schätzung aufzuschreiben.</numerusform>
        <numerusform>Die Antwort ist eine Zahl. Ihr habt {n} Sekunden, um eure Schätzung aufzuschreiben.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>The closest guess wins, over or under alike.</source>
      <translation>Wer am nächsten liegt, gewinnt, ob darüber oder darunter.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>A tie wins for all.</source>
      <translation>Bei Gleichstand gewinnen alle Beteiligten.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Teams that tie guess again.</source>
      <translation>Bei Gleichstand wird neu geschätzt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>The winner takes a free land, next to their own if there is one.</source>
      <translation>Das Siegerteam nimmt ein freies Gebiet, wenn möglich neben einem eigenen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>The winner takes two free lands and the runner-up one, next to their own if there is one.</source>
      <translation>Das Siegerteam nimmt zwei freie Gebiete, das zweite Team eines, wenn möglich neben einem eigenen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Guess</source>
      <translation>Schätzen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Get close</source>
      <translation>Nah dran</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>In turn, each team may attack an enemy land that borders its own.</source>
      <translation>Reihum darf jedes Team ein gegnerisches Gebiet angreifen, das an ein eigenes grenzt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Attacker and defender get the same question.</source>
      <translation>Angreifer und Verteidiger bekommen dieselbe Frage.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>One question settles all attacks.</source>
      <translation>Eine Frage entscheidet über alle Angriffe.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>A castle falls after {n} won attacks.</source>
      <translation>
        <numerusform>Eine Burg fällt nach {n} gewonnenem Angriff.</numerusform>
        <numerusform>Eine Burg fällt nach {n} gewonnenen Angriffen.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Castles cannot be attacked.</source>
      <translation>Burgen können nicht angegriffen werden.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>A castle falls after {n} won attacks, and all its team's lands with it.</source>
      <translation>
        <numerusform>Eine Burg fällt nach {n} gewonnenem Angriff, und mit ihr alle Gebiete des Teams.</numerusform>
        <numerusform>Eine Burg fällt nach {n} gewonnenen Angriffen, und mit ihr alle Gebiete des Teams.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>If both are right, the closer guess wins.</source>
      <translation>Liegen beide richtig, gewinnt die bessere Schätzung.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>If both are right, the defender holds.</source>
      <translation>Liegen beide richtig, hält der Verteidiger das Gebiet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>All other teams answer for a mark.</source>
      <translation>Alle anderen Teams antworten um einen Strich.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>A winning attacker takes the land.</source>
      <translation>Gewinnt der Angreifer, bekommt er das Gebiet.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Round 3 · {n} turns</source>
      <translation>
        <numerusform>Phase 3 · {n} Runde</numerusform>
        <numerusform>Phase 3 · {n} Runden</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Attack</source>
      <translation>Angreifen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Duel</source>
      <translation>Duell</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Conquer</source>
      <translation>Erobern</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} claim {land}.</source>
      <translation>{team}: Anspruch auf {land}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} pass.</source>
      <translation>{team}: gepasst.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{teams} are closest.</source>
      <translation>Am nächsten dran: {teams}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{teams} are second closest.</source>
      <translation>Zweitbeste Schätzung: {teams}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{teams} are equally close.</source>
      <translation>Gleich nah dran: {teams}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>Nobody guessed.</source>
      <translation>Niemand hat geschätzt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} take {land}.</source>
      <translation>Neues Gebiet für {team}: {land}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} attack {land}, held by {defender}.</source>
      <translation>{team} gegen {defender}: Angriff auf {land}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{teams} are both right, so a guess decides {land}.</source>
      <translation>{teams} liegen beide richtig. Eine Schätzfrage entscheidet über {land}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{defender} hold {land}: {why}.</source>
      <translation>{land}: erfolgreiche Abwehr für {defender} ({why}).</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} knock a circle off the castle in {land}: {why}.</source>
      <translation>{land}: Treffer für {team}, die Burg verliert einen Stein ({why}).</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} take {land} from {defender}: {why}.</source>
      <translation>{land}: erobert! Sieg für {team} gegen {defender} ({why}).</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{defender} are out, and their lands go to {team}.</source>
      <translation>Das Aus für {defender}: Alle Gebiete gehen an {team}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The attack of {team} on {land} lapses.</source>
      <translation>{land}: Der Angriff durch {team} verfällt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The round is over: {why}.</source>
      <translation>Die Phase ist vorbei: {why}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} win the play-off.</source>
      <translation>Das Stechen geht an {team}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>A land to take for {teams}.</source>
      <translation>Je ein Gebiet für {teams}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>No land is taken.</source>
      <translation>Kein Gebiet wird vergeben.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} are withdrawn from the game.</source>
      <translation>{team}: aus dem Spiel genommen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} are back in the game.</source>
      <translation>{team}: wieder im Spiel.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The claim of {team} on {land} lapses.</source>
      <translation>{land}: Der Anspruch von {team} verfällt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The closest guess takes a land</source>
      <translation>Die beste Schätzung gewinnt ein Gebiet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The closest guess takes two lands</source>
      <translation>Die beste Schätzung gewinnt zwei Gebiete</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The closest takes two lands, the runner-up one</source>
      <translation>Die beste Schätzung gewinnt zwei Gebiete, die zweitbeste eins</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} were wrong</source>
      <translation>{team}: falsche Antwort</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{defender} were wrong</source>
      <translation>{defender}: falsche Antwort</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>closer guess</source>
      <translation>bessere Schätzung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>the guesses tied</source>
      <translation>gleich gute Schätzungen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>neither team guessed</source>
      <translation>kein Team hat geschätzt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>all its turns are played</source>
      <translation>Alle Runden sind gespielt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>no team can claim a land</source>
      <translation>Kein Team kann ein Gebiet beanspruchen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>no land is free</source>
      <translation>Kein Gebiet ist mehr frei</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>only one team holds land</source>
      <translation>Nur noch ein Team hat Gebiete</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>the game master ended it</source>
      <translation>Die Spielleitung hat sie beendet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>both were right</source>
      <translation>beide lagen richtig</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{defender} are withdrawn</source>
      <translation>{defender}: pausiert</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>A mark for {teams}.</source>
      <translation>Ein Strich für {teams}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>A third mark, and a point, for {teams}.</source>
      <translation>Der dritte Strich und ein Punkt für {teams}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>Both sides are right, so a guess decides {lands}.</source>
      <translation>Beide Seiten liegen richtig. Eine Schätzfrage entscheidet über {lands}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The next round is skipped: {why}.</source>
      <translation>Die nächste Phase entfällt: {why}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>Another guess decides.</source>
      <translation>Eine weitere Schätzfrage entscheidet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} move into {land}</source>
      <translation>{team} ({land})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>Right answer: {claims}.</source>
      <translation>Richtig, Gebiet gewonnen: {claims}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} miss {land}</source>
      <translation>{team} ({land})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>Wrong answer: {claims}.</source>
      <translation>Falsch, kein Gebiet: {claims}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} have nothing to claim.</source>
      <translation>{team}: kein Gebiet zu beanspruchen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} have nothing to attack.</source>
      <translation>{team}: kein Gebiet zum Angreifen.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} lose {n} points.</source>
      <translation>
        <numerusform>{n} Punkt Abzug für {team}.</numerusform>
        <numerusform>{n} Punkte Abzug für {team}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} gain {n} points.</source>
      <translation>
        <numerusform>{n} Punkt mehr für {team}.</numerusform>
        <numerusform>{n} Punkte mehr für {team}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The game master hands {land} to {team}.</source>
      <translation>Die Spielleitung vergibt {land} an {team}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The game master frees {land}.</source>
      <translation>Die Spielleitung gibt ein Gebiet frei: {land}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>Play-off</source>
      <translation>Stechen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team}, claim a land</source>
      <translation>{team}, beansprucht ein Gebiet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team}, take a land</source>
      <translation>{team}, nehmt euch ein Gebiet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team}, choose a land to attack</source>
      <translation>{team}, welches Gebiet greift ihr an?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>A right answer moves your circle in</source>
      <translation>Richtige Antwort, neues Gebiet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>A guess for second place</source>
      <translation>Schätzfrage um den zweiten Platz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>Each right answer takes a land</source>
      <translation>Jede richtige Antwort gewinnt ein Gebiet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>A guess to break the tie</source>
      <translation>Eine Schätzfrage als Stechen</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{n} attacks, one question</source>
      <translation>
        <numerusform>{n} Angriff, eine Frage</numerusform>
        <numerusform>{n} Angriffe, eine Frage</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} attack {land}</source>
      <translation>{team}: Angriff auf {land}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The closer guess wins {land}</source>
      <translation>{land}: Die bessere Schätzung gewinnt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>out</source>
      <translation>ausgeschieden</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>withdrawn</source>
      <translation>pausiert</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>for a mark</source>
      <translation>um einen Strich</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>attacking {land}</source>
      <translation>Angriff: {land}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>claiming {land}</source>
      <translation>Anspruch: {land}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>defending</source>
      <translation>Verteidigung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>choosing</source>
      <translation>am Zug</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>nothing to claim</source>
      <translation>nichts zu beanspruchen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>next</source>
      <translation>als Nächstes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/results.py" />
      <source>{team} take {land}</source>
      <translation>{team} erobern {land}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/results.py" />
      <source>{defender} hold {land}</source>
      <translation>{defender} halten {land}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/results.py" />
      <source>The attack on {land} lapses</source>
      <translation>Der Angriff auf {land} entfällt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/results.py" />
      <source>{team} breach the castle</source>
      <translation>{team} schlagen eine Bresche</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/results.py" />
      <source>{defender} are out</source>
      <translation>{defender} scheiden aus</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/results.py" />
      <source>The castle of {defender} falls</source>
      <translation>Die Burg von {defender} fällt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/results.py" />
      <source>{team} claim {land}</source>
      <translation>{team} beanspruchen {land}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/shortening.py" />
      <source>Expansion ends after turn {turn}.</source>
      <translation>Die Ausbreitung endet nach Runde {turn}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/shortening.py" />
      <source>Division ends with {n} lands still free.</source>
      <translation>
        <numerusform>Die Aufteilung endet, wenn noch {n} Gebiet frei ist.</numerusform>
        <numerusform>Die Aufteilung endet, wenn noch {n} Gebiete frei sind.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/shortening.py" />
      <source>Division gets no more questions.</source>
      <translation>In der Aufteilung gibt es keine Fragen mehr.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/shortening.py" />
      <source>War ends after turn {turn}.</source>
      <translation>Der Krieg endet nach Runde {turn}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/shortening.py" />
      <source>War is left out.</source>
      <translation>Der Krieg entfällt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/board.py" />
      <source>Yellow</source>
      <translation>Gelb</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/board.py" />
      <source>Purple</source>
      <translation>Lila</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/board.py" />
      <source>Blue</source>
      <translation>Blau</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Escape</source>
      <translation>Flucht</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Move</source>
      <translation>Ziehen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Obstacle</source>
      <translation>Hindernis</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>{player} is now called {name}.</source>
      <translation>Neuer Name für {player}: {name}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Roll the die</source>
      <translation>Würfeln</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Won by {player}</source>
      <translation>Sieg für {player}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>A draw</source>
      <translation>Unentschieden</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>computer</source>
      <translation>Computer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>{player}: roll the die. The highest takes Yellow</source>
      <translation>{player}: Würfeln! Die höchste Zahl bekommt Gelb</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>colours</source>
      <translation>Farben</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>turn {turn}</source>
      <translation>Runde {turn}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>The die shows {face} for {player}.</source>
      <translation>Der Würfel zeigt {face} für {player}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>{colour} for {player}</source>
      <translation>{colour} für {player}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>A tie: {players} roll again.</source>
      <translation>Gleichstand: {players} würfeln noch einmal.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{player} ({colour}): step or swap</source>
      <translation>{player} ({colour}): ziehen oder tauschen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{player} ({colour}): a second step, or pass</source>
      <translation>{player} ({colour}): zweiter Schritt oder passen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{player} ({colour}): place or shift an obstacle</source>
      <translation>{player} ({colour}): Hindernis setzen oder versetzen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{player} ({colour}): a question first</source>
      <translation>{player} ({colour}): zuerst eine Frage</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} is right, and earns the turn.</source>
      <translation>{colour} liegt richtig und darf ziehen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} is wrong, and loses the turn.</source>
      <translation>{colour} liegt falsch und setzt aus.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} is right, and may block.</source>
      <translation>{colour} liegt richtig und darf ein Hindernis spielen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} is wrong, and may not block this turn.</source>
      <translation>{colour} liegt falsch und darf kein Hindernis spielen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>walled in</source>
      <translation>eingeschlossen</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{n} steps to go</source>
      <translation>
        <numerusform>noch {n} Schritt</numerusform>
        <numerusform>noch {n} Schritte</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>escaped</source>
      <translation>im Ziel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>The turns are used up with equal paths: a draw.</source>
      <translation>Alle Runden sind gespielt, und die Wege sind gleich lang: unentschieden.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} escapes!</source>
      <translation>{colour} ist entkommen!</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>The turns are used up, and {colour} is nearest the finish.</source>
      <translation>Alle Runden sind gespielt, und {colour} ist dem Ziel am nächsten.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} steps to {cell}.</source>
      <translation>{colour} zieht nach {cell}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} swaps with the obstacle on {cell}.</source>
      <translation>{colour} tauscht mit dem Hindernis auf {cell}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} places an obstacle on {cell}.</source>
      <translation>{colour} setzt ein Hindernis auf {cell}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} shifts an obstacle from {source} to {cell}.</source>
      <translation>{colour} versetzt ein Hindernis von {source} nach {cell}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>The game ends as a draw.</source>
      <translation>Das Spiel endet unentschieden.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} has no step, and passes.</source>
      <translation>{colour} kann nicht ziehen und passt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} passes.</source>
      <translation>{colour} passt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>Step one cell, in any direction, or swap with your own obstacle next to you.</source>
      <translation>Zieh ein Feld in beliebiger Richtung oder tausche mit einem eigenen Hindernis neben dir.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>Step one cell, but not diagonally, or swap with your own obstacle next to you.</source>
      <translation>Zieh ein Feld, aber nicht diagonal, oder tausche mit einem eigenen Hindernis neben dir.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>Then place an obstacle, or shift one of yours.</source>
      <translation>Setze dann ein Hindernis oder versetze ein eigenes.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>Then place an obstacle, or shift any that stands.</source>
      <translation>Setze dann ein Hindernis oder versetze ein beliebiges.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>A row holds at most {limit}.</source>
      <translation>Pro Reihe höchstens {limit}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>A right answer earns the turn.</source>
      <translation>Ziehen darf nur, wer richtig antwortet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>Only a right answer lets you block.</source>
      <translation>Dafür brauchst du eine richtige Antwort.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>All answer, but only the answer of the player at it counts.</source>
      <translation>Alle antworten, doch nur die Antwort dessen zählt, der am Zug ist.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>The first to reach the finish wins. Yellow begins with two steps.</source>
      <translation>Wer zuerst das Ziel erreicht, gewinnt. Gelb beginnt mit zwei Schritten.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>After {n} turns each, the nearest wins.</source>
      <translation>
        <numerusform>Nach {n} Runde gewinnt, wer am nächsten dran ist.</numerusform>
        <numerusform>Nach {n} Runden gewinnt, wer am nächsten dran ist.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{n} obstacles each</source>
      <translation>
        <numerusform>Je {n} Hindernis</numerusform>
        <numerusform>Je {n} Hindernisse</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>Block</source>
      <translation>Blockieren</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>Cycle {cycle} is added, with {n} games.</source>
      <translation>
        <numerusform>Durchgang {cycle} kommt hinzu, mit {n} Partie.</numerusform>
        <numerusform>Durchgang {cycle} kommt hinzu, mit {n} Partien.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>{player} gets {n} points</source>
      <translation>
        <numerusform>{n} Punkt mehr für {player}</numerusform>
        <numerusform>{n} Punkte mehr für {player}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>{player} loses {n} points</source>
      <translation>
        <numerusform>{n} Punkt Abzug für {player}</numerusform>
        <numerusform>{n} Punkte Abzug für {player}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>{what}: {reason}</source>
      <translation>{what}: {reason}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>{title}, round {round}</source>
      <translation>{title}, Runde {round}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>{played} of {n} games played</source>
      <translation>
        <numerusform>{played} von {n} Partie gespielt</numerusform>
        <numerusform>{played} von {n} Partien gespielt</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>{wins} won, {draws} drawn, {games} played</source>
      <translation>{wins} gewonnen, {draws} remis, {games} gespielt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>Next, in round {round}</source>
      <translation>Als Nächstes, in Runde {round}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>The game of {players} has no result</source>
      <translation>kein Ergebnis für {players}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>{players} drew</source>
      <translation>Remis für {players}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>{winner} beat {others}</source>
      <translation>Sieg für {winner} gegen {others}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>Round {round}: {outcome}.</source>
      <translation>Runde {round}: {outcome}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>Round {round}, corrected: {outcome}.</source>
      <translation>Runde {round}, korrigiert: {outcome}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The question is asked aloud.</source>
      <translation>Die Frage wird mündlich gestellt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The question is swapped.</source>
      <translation>Die Frage wird ausgetauscht.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>Show the question</source>
      <translation>Frage zeigen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>Start the clock</source>
      <translation>Uhr starten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>Answer of {team}</source>
      <translation>Antwort ({team})</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/flow.py" />
      <source>{n} questions from {title} added.</source>
      <translation>
        <numerusform>{n} Frage aus „{title}“ hinzugefügt.</numerusform>
        <numerusform>{n} Fragen aus „{title}“ hinzugefügt.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The game is paused until next time.</source>
      <translation>Das Spiel ist bis zum nächsten Mal unterbrochen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The game goes on.</source>
      <translation>Das Spiel geht weiter.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The game has no time limit.</source>
      <translation>Das Spiel hat kein Zeitlimit.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The game is to finish by {time}.</source>
      <translation>Das Spiel soll bis {time} Uhr zu Ende sein.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>A play-off between {teams}.</source>
      <translation>Ein Stechen: {teams}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>Move on</source>
      <translation>Weiter</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>Shorten the game</source>
      <translation>Spiel verkürzen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The reveal</source>
      <translation>Auflösung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The last question is void.</source>
      <translation>Die letzte Frage zählt nicht.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The last question is corrected.</source>
      <translation>Die letzte Frage ist korrigiert.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/flow.py" />
      <source>{n} later steps are taken back.</source>
      <translation>
        <numerusform>{n} späterer Schritt wird zurückgenommen.</numerusform>
        <numerusform>{n} spätere Schritte werden zurückgenommen.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The right answer is set.</source>
      <translation>Die richtige Antwort ist festgelegt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>Another option is accepted as right.</source>
      <translation>Eine weitere Antwort gilt als richtig.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The answer key is corrected.</source>
      <translation>Die Lösung wurde korrigiert.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The answer key is corrected, in the pack too.</source>
      <translation>Die Lösung wurde korrigiert, auch im Fragenpaket.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/history.py" />
      <source>Undone: {step}.</source>
      <translation>Zurückgenommen: {step}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/history.py" />
      <source>Redone: {step}.</source>
      <translation>Wiederhergestellt: {step}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/host.py" />
      <source>{round} is over</source>
      <translation>{round}: Ende der Phase</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/host.py" />
      <source>{team} are now called {name}.</source>
      <translation>Neuer Name für {team}: {name}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/phone_rules.py" />
      <source>The time is up.</source>
      <translation>Die Zeit ist um.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/phone_rules.py" />
      <source>Your team answered before this phone joined.</source>
      <translation>Euer Team hat geantwortet, bevor dieses Handy dazukam.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/phone_rules.py" />
      <source>Your team is withdrawn. The game master can let it rejoin.</source>
      <translation>Euer Team pausiert. Die Spielleitung kann es zurückholen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/phone_rules.py" />
      <source>The game is paused.</source>
      <translation>Das Spiel ist pausiert.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/phone_rules.py" />
      <source>That question is not open for answers.</source>
      <translation>Diese Frage kann gerade nicht beantwortet werden.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/phone_rules.py" />
      <source>It is not your turn.</source>
      <translation>Jetzt ist jemand anderes dran.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/phone_rules.py" />
      <source>The game master has taken your answer.</source>
      <translation>Die Spielleitung hat die Antwort eingetragen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/phone_rules.py" />
      <source>Everybody has answered.</source>
      <translation>Alle haben geantwortet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/phone_rules.py" />
      <source>That answer was for another question.</source>
      <translation>Diese Antwort galt einer anderen Frage.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/question_preview.py" />
      <source>Foxes</source>
      <translation>Füchse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/question_preview.py" />
      <source>Whales</source>
      <translation>Wale</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/question_preview.py" />
      <source>Owls</source>
      <translation>Eulen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/question_preview.py" />
      <source>Frogs</source>
      <translation>Frösche</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/host.py" />
      <source>Quiz</source>
      <translation>Quiz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/host.py" />
      <source>Round {number}</source>
      <translation>Runde {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/host.py" />
      <source>question {number} of {count}</source>
      <translation>Frage {number} von {count}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>{n} points off for {team}.</source>
      <translation>
        <numerusform>{n} Punkt Abzug für {team}.</numerusform>
        <numerusform>{n} Punkte Abzug für {team}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>{n} points for {team}.</source>
      <translation>
        <numerusform>{n} Punkt für {team}.</numerusform>
        <numerusform>{n} Punkte für {team}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>The round ends here.</source>
      <translation>Die Runde endet hier.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>The play-off goes to {team}.</source>
      <translation>Das Stechen geht an {team}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>The play-off settles nothing yet.</source>
      <translation>Das Stechen bringt noch keine Entscheidung.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>Nobody scores.</source>
      <translation>Niemand punktet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>A point for {team}.</source>
      <translation>Ein Punkt für {team}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>A point each for {teams}.</source>
      <translation>Je ein Punkt für {teams}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>{player} wins</source>
      <translation>{player} gewinnt</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>Round {number} of {rounds} · {n} questions</source>
      <translation>
        <numerusform>Runde {number} von {rounds} · {n} Frage</numerusform>
        <numerusform>Runde {number} von {rounds} · {n} Fragen</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>Everybody answers every question. Show your answer when time is up.</source>
      <translation>Alle beantworten jede Frage. Zeigt eure Antwort, wenn die Zeit um ist.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>Score points</source>
      <translation>Punkten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>A right answer scores a point.</source>
      <translation>Eine richtige Antwort gibt einen Punkt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>For a guess, the closest scores. A tie scores for all.</source>
      <translation>Beim Schätzen punktet, wer am nächsten liegt. Bei Gleichstand alle davon.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/revision.py" />
      <source>Also right: {options}.</source>
      <translation>Auch richtig: {options}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>The game has moved on.</source>
      <translation>Das Spiel ist schon weiter.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>That cannot be chosen.</source>
      <translation>Das kann nicht gewählt werden.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/view.py" />
      <source>{n} points</source>
      <translation>
        <numerusform>{n} Punkt</numerusform>
        <numerusform>{n} Punkte</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/boards/grid_painter.py" />
      <source>{count} of {limit}</source>
      <translation>{count} / {limit}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/boards/grid_painter.py" />
      <source>full</source>
      <translation>voll</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Symbols mark the castles.</source>
      <translation>Die Symbole zeigen die Burgen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>A dotted line is a border across the sea.</source>
      <translation>Eine gepunktete Linie ist eine Grenze übers Meer.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Nobody can cross a wall.</source>
      <translation>Über eine Mauer kommt niemand.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>A number in brackets is a land's value.</source>
      <translation>Die Zahl in Klammern ist der Wert des Gebiets.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Cut them out as you need them. They are {mm} mm across.</source>
      <translation>Nach Bedarf ausschneiden. Ihr Durchmesser beträgt {mm} mm.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Circles</source>
      <translation>Spielsteine</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>After a classroom rule sheet by {author}.</source>
      <translation>Nach einem Regelblatt für den Unterricht von {author}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Conquest: the rules</source>
      <translation>Eroberung: die Regeln</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Note the lands that each team wins and loses. Count up when the war is over.</source>
      <translation>Gewonnene und verlorene Gebiete jedes Teams notieren. Nach dem Krieg zusammenzählen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Expansion, turn {n}</source>
      <translation>Ausbreitung, Runde {n}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>War, turn {n}</source>
      <translation>Krieg, Runde {n}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Value of the lands held</source>
      <translation>Wert der eigenen Gebiete</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Extra castle circles</source>
      <translation>Weitere Steine auf Burgen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Adjustments</source>
      <translation>Korrekturen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Marks: a point for every three</source>
      <translation>Striche: ein Punkt für je drei</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>The first team starts each round. Each later turn starts one team on.</source>
      <translation>Das erste Team beginnt jede Phase. In jeder weiteren Runde fängt das nächste Team an.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Every turn goes in the order that is shown on the board.</source>
      <translation>Jede Runde läuft in der Reihenfolge, die auf dem Spielplan steht.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>In each turn, the team with the lowest score goes first.</source>
      <translation>In jeder Runde beginnt das Team mit den wenigsten Punkten.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Before you start</source>
      <translation>Vorbereitung</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Each team puts {n} circles on its castle. Its other lands carry one each.</source>
      <translation>
        <numerusform>Jedes Team legt {n} Stein auf seine Burg. Auf seinen anderen Gebieten liegt je einer.</numerusform>
        <numerusform>Jedes Team legt {n} Steine auf seine Burg. Auf seinen anderen Gebieten liegt je einer.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Teams have {n} seconds to choose a letter.</source>
      <translation>
        <numerusform>Die Teams haben {n} Sekunde, um einen Buchstaben zu wählen.</numerusform>
        <numerusform>Die Teams haben {n} Sekunden, um einen Buchstaben zu wählen.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>A team that gives no answer is wrong. No question is asked twice.</source>
      <translation>Nicht zu antworten zählt als falsch. Keine Frage wird zweimal gestellt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Questions in all, guesses apart: {limit}. A round ends early to leave the war its turns, and the war goes on while questions are left.</source>
      <translation>Fragen insgesamt, ohne Schätzfragen: {limit}. Eine Phase endet früher, damit dem Krieg seine Züge bleiben, und der Krieg dauert, solange Fragen übrig sind.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Every team answers every question but a guess. With nothing at stake, a right answer earns a mark, and every third mark scores a point.</source>
      <translation>Außer bei Schätzfragen antworten immer alle Teams. Wer unbeteiligt ist, bekommt für eine richtige Antwort einen Strich, und jeder dritte Strich zählt einen Punkt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>A team that the game master withdraws is skipped and cannot win, until it rejoins. Its lands stay, undefended.</source>
      <translation>Nimmt die Spielleitung ein Team aus dem Spiel, setzt es aus und kann nicht gewinnen, bis es zurückkehrt. Seine Gebiete bleiben, ohne Verteidigung.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Round 1: Expansion</source>
      <translation>Phase 1: Ausbreitung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Round 2: Division</source>
      <translation>Phase 2: Aufteilung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Round 3: War</source>
      <translation>Phase 3: Krieg</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>A land counts 1, unless the map gives it a value. Each circle beyond the first on a castle counts 1.</source>
      <translation>Ein Gebiet zählt 1, wenn die Karte keinen anderen Wert nennt. Auf einer Burg zählt jeder Stein ab dem zweiten 1.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>The highest score wins. Equal scores share the win, or play it off with a guess.</source>
      <translation>Wer die meisten Punkte hat, gewinnt. Bei Gleichstand wird der Sieg geteilt, oder eine Schätzfrage entscheidet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>This round is left out.</source>
      <translation>Diese Phase entfällt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>A team with nothing to claim is skipped.</source>
      <translation>Ein Team, das nichts beanspruchen kann, setzt aus.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>A team with no free land beside it may claim any free land.</source>
      <translation>Ein Team ohne freies Nachbargebiet darf jedes freie Gebiet beanspruchen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>In order, each team claims a free land next to its own, by putting a circle on the border, or passes. No two teams claim the same land.</source>
      <translation>Reihum beansprucht jedes Team ein freies Nachbargebiet, indem es einen Stein auf die Grenze legt, oder es passt. Zwei Teams dürfen nicht dasselbe Gebiet beanspruchen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>All get one question. Right: move your circle in. Wrong: take it back.</source>
      <translation>Alle bekommen dieselbe Frage. Richtig: Schiebt euren Stein hinein. Falsch: Nehmt ihn zurück.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>The round ends after {n} turns, or when no team can claim.</source>
      <translation>
        <numerusform>Die Phase endet nach {n} Runde oder wenn kein Team mehr etwas beanspruchen kann.</numerusform>
        <numerusform>Die Phase endet nach {n} Runden oder wenn kein Team mehr etwas beanspruchen kann.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Take a land next to your own if there is one. The round ends when no land is free.</source>
      <translation>Nehmt ein Nachbargebiet, wenn eines frei ist. Die Phase endet, wenn kein Gebiet mehr frei ist.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>All get one question. In order, each team that is right takes a land.</source>
      <translation>Alle bekommen eine Frage. Der Reihe nach nimmt jedes Team, das richtig liegt, ein Gebiet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>The closest team, over or under, takes a free land.</source>
      <translation>Das Team, das am nächsten liegt, ob darüber oder darunter, nimmt ein freies Gebiet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>The closest team, over or under, takes two free lands, and the runner-up one.</source>
      <translation>Das Team, das am nächsten liegt, ob darüber oder darunter, nimmt zwei freie Gebiete, das zweitbeste eines.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Teams that tie get another guess, they alone.</source>
      <translation>Bei Gleichstand bekommen nur diese Teams eine neue Schätzfrage.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Teams that tie for closest take one land each, and no other team does.</source>
      <translation>Liegen mehrere Teams gleich nah vorn, nimmt jedes ein Gebiet, und sonst niemand.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>The answer is a number. Teams have {n} seconds to write down a guess.</source>
      <translation>
        <numerusform>Die Antwort ist eine Zahl. Die Teams haben {n} Sekunde, um ihre Schätzung aufzuschreiben.</numerusform>
        <numerusform>Die Antwort ist eine Zahl. Die Teams haben {n} Sekunden, um ihre Schätzung aufzuschreiben.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>The answer is a number. Each team writes down a guess.</source>
      <translation>Die Antwort ist eine Zahl. Jedes Team schreibt eine Schätzung auf.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Each attack is settled at once, by one question to both teams.</source>
      <translation>Jeder Angriff wird sofort entschieden, durch eine Frage an beide Teams.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>All attacks are declared first, on different lands. One question and at most one guess settle them in order. An attack lapses if its land has changed hands.</source>
      <translation>Zuerst werden alle Angriffe angesagt, auf verschiedene Gebiete. Eine Frage und höchstens eine Schätzfrage entscheiden sie der Reihe nach. Ein Angriff verfällt, wenn sein Gebiet den Besitzer gewechselt hat.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>All attacks are declared first, on different lands. One question settles them in order. An attack lapses if its land has changed hands.</source>
      <translation>Zuerst werden alle Angriffe angesagt, auf verschiedene Gebiete. Eine Frage entscheidet sie der Reihe nach. Ein Angriff verfällt, wenn sein Gebiet den Besitzer gewechselt hat.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>A won attack knocks one circle off a castle. With the last, it is taken.</source>
      <translation>Ein gewonnener Angriff schlägt einen Stein von der Burg. Mit dem letzten ist sie erobert.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>A won attack knocks one circle off a castle. With the last, the attacker takes all of that team's lands, and the team is out.</source>
      <translation>Ein gewonnener Angriff schlägt einen Stein von der Burg. Mit dem letzten bekommt der Angreifer alle Gebiete des Teams, und das Team scheidet aus.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>In order, each team may attack an enemy land next to its own, by putting a circle on the border. A team that borders no enemy may attack anywhere.</source>
      <translation>Reihum darf jedes Team ein gegnerisches Nachbargebiet angreifen, indem es einen Stein auf die Grenze legt. Wer an keinen Gegner grenzt, darf überall angreifen.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>The war lasts {n} turns, or until only one team holds land.</source>
      <translation>
        <numerusform>Der Krieg dauert {n} Runde oder bis nur noch ein Team Gebiete hat.</numerusform>
        <numerusform>Der Krieg dauert {n} Runden oder bis nur noch ein Team Gebiete hat.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Only the attacker right: its circle replaces the defender's. Otherwise the defender holds.</source>
      <translation>Nur der Angreifer richtig: Sein Stein ersetzt den des Verteidigers. Sonst hält der Verteidiger das Gebiet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Attacker wrong: the defender holds. Only the attacker right: its circle replaces the defender's. Both right: the closer guess wins.</source>
      <translation>Angreifer falsch: Der Verteidiger hält das Gebiet. Nur der Angreifer richtig: Sein Stein ersetzt den des Verteidigers. Beide richtig: Die bessere Schätzung gewinnt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>If the guesses tie, the defender holds.</source>
      <translation>Sind die Schätzungen gleich gut, hält der Verteidiger das Gebiet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>If the guesses tie, they guess again. If neither answers, the defender holds.</source>
      <translation>Sind die Schätzungen gleich gut, wird neu geschätzt. Antwortet keiner, hält der Verteidiger das Gebiet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/paper.py" />
      <source>Race from your symbol to a chequered cell. Any hatched cell is a wall.</source>
      <translation>Lauf von deinem Symbol zu einem karierten Feld. Schraffierte Felder sind Mauern.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/paper.py" />
      <source>The round token is the character. All are {mm} mm across.</source>
      <translation>Das runde Plättchen ist die Figur. Alle sind {mm} mm breit.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/paper.py" />
      <source>Characters and obstacles</source>
      <translation>Figuren und Hindernisse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/paper.py" />
      <source>After a game by {author}.</source>
      <translation>Nach einem Spiel von {author}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/paper.py" />
      <source>Escape: the rules</source>
      <translation>Flucht: die Regeln</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/paper.py" />
      <source>Note each player's colour, and tick the winner.</source>
      <translation>Die Farben notieren und abhaken, wer gewonnen hat.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/paper.py" />
      <source>Game {number}</source>
      <translation>Partie {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/paper.py" />
      <source>Wins</source>
      <translation>Siege</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Each player rolls a die, and again after a tie. The highest takes Yellow, and the lowest Blue.</source>
      <translation>Alle würfeln, bei Gleichstand noch einmal. Die höchste Zahl bekommt Gelb, die niedrigste Blau.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>The score sheet shows who has which colour.</source>
      <translation>Auf dem Punktebogen steht, wer welche Farbe hat.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Play goes Yellow, Purple, Blue.</source>
      <translation>Die Reihenfolge ist Gelb, Lila, Blau.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Yellow plays first.</source>
      <translation>Gelb beginnt.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Put your character on its symbol, and keep your {n} obstacles in hand.</source>
      <translation>
        <numerusform>Stell deine Figur auf ihr Symbol und nimm {n} Hindernis auf die Hand.</numerusform>
        <numerusform>Stell deine Figur auf ihr Symbol und nimm {n} Hindernisse auf die Hand.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>No two tokens ever share a cell, and nothing enters a wall.</source>
      <translation>Auf einem Feld steht nie mehr als ein Plättchen, und auf Mauern steht nichts.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>First move your character</source>
      <translation>Zieh zuerst deine Figur</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Every turn but your first starts with a question. Wrong: you lose the turn.</source>
      <translation>Jeder Zug außer deinem ersten beginnt mit einer Frage. Falsch: Du setzt aus.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Step one cell forward, back, sideways or diagonally, even between two obstacles.</source>
      <translation>Zieh ein Feld vor, zurück, seitwärts oder diagonal, auch zwischen zwei Hindernissen hindurch.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Step one cell forward, back or sideways, but not diagonally.</source>
      <translation>Zieh ein Feld vor, zurück oder seitwärts, aber nicht diagonal.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Or swap places with an obstacle of your own that is one step away.</source>
      <translation>Oder tausche den Platz mit einem eigenen Hindernis, das einen Schritt entfernt ist.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>You may pass only if you have no step.</source>
      <translation>Passen darfst du nur, wenn du nicht ziehen kannst.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Then an obstacle, if you wish</source>
      <translation>Dann ein Hindernis, wenn du willst</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>The first turn</source>
      <translation>Die erste Runde</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Yellow may take two steps, and places no obstacle.</source>
      <translation>Gelb darf zwei Schritte ziehen und setzt kein Hindernis.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Purple takes one step, and places no obstacle.</source>
      <translation>Lila zieht einen Schritt und setzt kein Hindernis.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Blue takes one step, and may place an obstacle.</source>
      <translation>Blau zieht einen Schritt und darf ein Hindernis setzen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Winning</source>
      <translation>Wer gewinnt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>The first character to reach a finish cell, by a step or a swap, wins at once.</source>
      <translation>Die erste Figur, die durch Ziehen oder Tauschen ein Zielfeld erreicht, gewinnt sofort.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>After {n} turns each, the shortest free path to the finish wins. A tie is a draw.</source>
      <translation>
        <numerusform>Nach {n} Runde gewinnt der kürzeste freie Weg zum Ziel. Bei Gleichstand endet das Spiel unentschieden.</numerusform>
        <numerusform>Nach {n} Runden gewinnt der kürzeste freie Weg zum Ziel. Bei Gleichstand endet das Spiel unentschieden.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>The game master may end a stalled game as a draw.</source>
      <translation>Die Spielleitung darf ein festgefahrenes Spiel als Unentschieden beenden.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Place one from your hand on any empty cell, or shift one of yours to an empty cell.</source>
      <translation>Setze eines aus deiner Hand auf ein leeres Feld oder versetze ein eigenes auf ein leeres Feld.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Place one from your hand on any empty cell, or shift anyone's to an empty cell.</source>
      <translation>Setze eines aus deiner Hand auf ein leeres Feld oder versetze ein beliebiges auf ein leeres Feld.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>After your first turn, you must answer a question right to do so.</source>
      <translation>Nach deinem ersten Zug musst du dafür eine Frage richtig beantworten.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>A row holds at most {n} obstacles of all colours. Nor may a swap break that limit.</source>
      <translation>
        <numerusform>In einer Reihe steht höchstens {n} Hindernis, egal welcher Farbe. Das gilt auch beim Tauschen.</numerusform>
        <numerusform>In einer Reihe stehen höchstens {n} Hindernisse, egal welcher Farbe. Das gilt auch beim Tauschen.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Obstacles may stand on the finish.</source>
      <translation>Hindernisse dürfen im Ziel stehen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>No obstacle may be placed on the finish, or shifted there.</source>
      <translation>Kein Hindernis darf ins Ziel gesetzt oder versetzt werden.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/paper.py" />
      <source>Round {number}: {title}</source>
      <translation>Runde {number}: {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/paper.py" />
      <source>Every team answers every question, on its sheet for the round.</source>
      <translation>Jedes Team beantwortet jede Frage auf seinem Bogen für die Runde.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/paper.py" />
      <source>For a guess, the closest team scores it, and teams that tie all do.</source>
      <translation>Beim Schätzen punktet das Team, das am nächsten liegt, bei Gleichstand jedes davon.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/paper.py" />
      <source>Quiz: the rules</source>
      <translation>Quiz: die Regeln</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/paper.py" />
      <source>Score sheet</source>
      <translation>Punktebogen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/choice/paper.py" />
      <source>Answer: {letter}, {answer}</source>
      <translation>Antwort: {letter}, {answer}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/guess/paper.py" />
      <source>A guess: the closest wins.</source>
      <translation>Schätzfrage: Wer am nächsten liegt, gewinnt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/guess/slide.py" />
      <source>no answer</source>
      <translation>keine Antwort</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/on_paper.py" />
      <source>Answer: {answer}</source>
      <translation>Antwort: {answer}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/board.py" />
      <source>Key to the map</source>
      <translation>Legende zur Karte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/board.py" />
      <source>These lands had no room for their full names.</source>
      <translation>Bei diesen Gebieten war kein Platz für den ganzen Namen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/board.py" />
      <source>Cut along the dashed lines. Lay each cut edge on its neighbour, between the two arrows, and glue it.</source>
      <translation>An den gestrichelten Linien schneiden. Jede Schnittkante zwischen den zwei Pfeilen auf das Nachbarblatt legen und festkleben.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/cut_outs.py" />
      <source>Letter cards</source>
      <translation>Buchstabenkarten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/cut_outs.py" />
      <source>Each team holds up its answer when the time is over.</source>
      <translation>Wenn die Zeit um ist, hält jedes Team seine Antwort hoch.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/cut_outs.py" />
      <source>Guess slips</source>
      <translation>Schätzzettel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/cut_outs.py" />
      <source>Write each guess on a new line, and show it when asked.</source>
      <translation>Schreibt jede Schätzung in eine neue Zeile und zeigt sie auf Ansage.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/cut_outs.py" />
      <source>Answer slips</source>
      <translation>Antwortzettel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/cut_outs.py" />
      <source>Write each answer on a new line, and show it when asked.</source>
      <translation>Schreibt jede Antwort in eine neue Zeile und zeigt sie auf Zuruf.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/kit.py" />
      <source>Table {number}</source>
      <translation>Tisch {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/kit_contents.py" />
      <source>Guesses</source>
      <translation>Schätzfragen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/kit_contents.py" />
      <source>Questions with letters</source>
      <translation>Auswahlfragen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/kit_contents.py" />
      <source>Right or wrong</source>
      <translation>Richtig oder falsch</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/question_sheet.py" />
      <source>Questions and answers</source>
      <translation>Fragen und Antworten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/question_sheet.py" />
      <source>For the game master only. Ask them in order, and tick each one off.</source>
      <translation>Nur für die Spielleitung. Der Reihe nach stellen und jede abhaken.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/printing/question_sheet.py" />
      <source>A long game may need {n} more questions of this kind.</source>
      <translation>
        <numerusform>Ein langes Spiel braucht vielleicht noch {n} Frage dieser Art.</numerusform>
        <numerusform>Ein langes Spiel braucht vielleicht noch {n} Fragen dieser Art.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/rule_sheet.py" />
      <source>Where the original is silent, the rulings are GM Studio's.</source>
      <translation>Wo das Original nichts sagt, stammen die Regeln von GM Studio.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/rule_sheet.py" />
      <source>A star marks this session's house rules.</source>
      <translation>Ein Stern markiert die Hausregeln dieses Spiels.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/rule_sheet.py" />
      <source>The board: {credits}</source>
      <translation>Der Spielplan: {credits}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/entrances/duel.py" />
      <source>against</source>
      <translation>gegen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/entrances/results/captions.py" />
      <source>Battle {number} of {count}</source>
      <translation>Kampf {number} von {count}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/entrances/results/captions.py" />
      <source>Claim {number} of {count}</source>
      <translation>Anspruch {number} von {count}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/header.py" />
      <source>Pens down, show your answers</source>
      <translation>Stifte weg, zeigt eure Antworten!</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/header.py" />
      <source>Time is up!</source>
      <translation>Die Zeit ist um!</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/joining.py" />
      <source>Scan it, or type this address</source>
      <translation>Scannt den Code oder tippt diese Adresse ein</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/joining.py" />
      <source>Code {code}</source>
      <translation>Code {code}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/joining.py" />
      <source>No more phones can join</source>
      <translation>Es können keine Handys mehr beitreten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/lands.py" />
      <source>{progress} · order</source>
      <translation>{progress} · Reihenfolge</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/lands.py" />
      <source>standings</source>
      <translation>Spielstand</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/map_history.py" />
      <source>How the map was won</source>
      <translation>So wurde die Karte erobert</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/players.py" />
      <source>{left} of {whole} obstacles in hand</source>
      <translation>Hindernisse: {left} von {whole}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/podium.py" />
      <source>Who has won?</source>
      <translation>Wer hat gewonnen?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/series.py" />
      <source>Final tally: {progress}</source>
      <translation>Endstand: {progress}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/series.py" />
      <source>Tally</source>
      <translation>Tabelle</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/team_names.py" />
      <source>Team {number}</source>
      <translation>Team {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/team_names.py" />
      <source>Bees</source>
      <translation>Bienen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/team_names.py" />
      <source>Robins</source>
      <translation>Rotkehlchen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/team_names.py" />
      <source>Wolves</source>
      <translation>Wölfe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/team_names.py" />
      <source>Jays</source>
      <translation>Häher</translation>
    </message>
  </context>
</TS>
