<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- These translations are model-made. No native speaker has checked them. -->
<TS version="2.1" language="hu" sourcelanguage="en">
  <context>
    <name>room</name>
    <message>
      <location filename="../../gm_studio/content/kinds/base.py" />
      <source>That is not a number.</source>
      <translation>Ez nem szám.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/base.py" />
      <source>That cannot be an answer.</source>
      <translation>Ez nem lehet válasz.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/base.py" />
      <source>{number} %</source>
      <translation>{number}%</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/base.py" />
      <source>Write down a year</source>
      <translation>Írjatok le egy évszámot!</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/base.py" />
      <source>Write down a number: … {unit}</source>
      <translation>Írjatok le egy számot: … {unit}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/base.py" />
      <source>Write down a number</source>
      <translation>Írjatok le egy számot!</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/text.py" />
      <source>Write down your answer</source>
      <translation>Írjátok le a választ</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/language.py" />
      <source>{others} and {last}</source>
      <translation>{others} és {last}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/commands.py" />
      <source>That was not understood. Reload the page.</source>
      <translation>Az üzenet nem értelmezhető. Töltsétek újra az oldalt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/hub.py" />
      <source>Tell the game master.</source>
      <translation>Szólj a játékvezetőnek.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/hub.py" />
      <source>Your team has a newer answer.</source>
      <translation>A csapatodnak már van újabb válasza.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/hub.py" />
      <source>Join a team first.</source>
      <translation>Előbb csatlakozz egy csapathoz.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/hub.py" />
      <source>Ask the game master to change your team.</source>
      <translation>Csapatot a játékvezetőnél válthatsz.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/views.py" />
      <source>No answer</source>
      <translation>Nincs válasz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/views.py" />
      <source>Closest!</source>
      <translation>Legközelebb!</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/views.py" />
      <source>Right!</source>
      <translation>Helyes!</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/views.py" />
      <source>Wrong</source>
      <translation>Hibás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/views.py" />
      <source>Mark {marks} of {needed}.</source>
      <translation>Strigula: {marks}/{needed}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/views.py" />
      <source>Your marks make a point.</source>
      <translation>A striguláitok egy pontot érnek.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Which team are you?</source>
      <translation>Melyik csapat vagytok?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>{n} joined</source>
      <translation>{n} csatlakozott</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Type the code on the board</source>
      <translation>Írjátok be a kivetített kódot</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>That is not the code.</source>
      <translation>Nem ez a kód.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Join</source>
      <translation>Csatlakozás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Joining is closed. Ask the game master.</source>
      <translation>A csatlakozás lezárult. Szóljatok a játékvezetőnek.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>The game master has removed this phone.</source>
      <translation>A játékvezető eltávolította ezt a telefont.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>The game has no room for another phone.</source>
      <translation>Több telefon nem fér a játékba.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>This game has ended.</source>
      <translation>Ez a játék véget ért.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Connecting…</source>
      <translation>Kapcsolódás…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Sending…</source>
      <translation>Küldés…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Received</source>
      <translation>Megérkezett</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Received. You can still change it.</source>
      <translation>Megérkezett. Még módosíthatjátok.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Send</source>
      <translation>Küldés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Erase</source>
      <translation>Törlés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Pass</source>
      <translation>Passz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Your answer</source>
      <translation>A válaszotok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>{n} s</source>
      <translation>{n} mp</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Look at the board</source>
      <translation>Nézzétek a kivetítőt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Change team</source>
      <translation>Csapatváltás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>It works</source>
      <translation>Működik</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>To shift an obstacle, tap it first.</source>
      <translation>Akadály áthelyezéséhez előbb koppints rá.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Hold to see the answer</source>
      <translation>Tartsd nyomva a válaszért</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>by phone</source>
      <translation>telefonon</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Undo</source>
      <translation>Visszavonás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>More time</source>
      <translation>Több idő</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Pause</source>
      <translation>Szünet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Blank</source>
      <translation>Elsötétítés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Right</source>
      <translation>Helyes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Back</source>
      <translation>Vissza</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Score</source>
      <translation>Pontszám</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Place</source>
      <translation>Helyezés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>The question's picture</source>
      <translation>A kérdés képe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Space</source>
      <translation>Szóköz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Set the right answer</source>
      <translation>A helyes válasz megadása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>How to play</source>
      <translation>Így játszunk</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>Final standings, after a play-off</source>
      <translation>Végeredmény, ráadás után</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>Final standings</source>
      <translation>Végeredmény</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>To be continued</source>
      <translation>Folytatjuk</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>The standings so far</source>
      <translation>A játék állása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>Listen to the question</source>
      <translation>Hallgassátok meg a kérdést!</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>The closer guess wins</source>
      <translation>A közelebbi tipp nyer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>This question is void</source>
      <translation>Ez a kérdés érvénytelen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>{amount} off</source>
      <translation>eltérés: {amount}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>exact</source>
      <translation>telitalálat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>{team}: right</source>
      <translation>{team}: helyes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>{team}: wrong</source>
      <translation>{team}: hibás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>Nobody guessed</source>
      <translation>Senki sem tippelt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>Nobody is right</source>
      <translation>Senki sem találta el</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>{player} is closest</source>
      <translation>{player} van a legközelebb</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>{player} is right</source>
      <translation>{player} eltalálta</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/audience.py" />
      <source>{n} players</source>
      <translation>
        <numerusform>{n} játékos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/audience.py" />
      <source>{n} teams</source>
      <translation>
        <numerusform>{n} csapat</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>{teams} are closest</source>
      <translation>Legjobb tipp: {teams}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>{teams} are equally close</source>
      <translation>Holtverseny: {teams}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>Everybody is right</source>
      <translation>Mindenki eltalálta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>{teams} are right</source>
      <translation>Jó válasz: {teams}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>Expansion</source>
      <translation>Terjeszkedés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>Division</source>
      <translation>Felosztás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>War</source>
      <translation>Háború</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>turn {turn} of {turns}</source>
      <translation>{turn}. kör / {turns}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>Conquest</source>
      <translation>Hódítás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>The game is shortened.</source>
      <translation>A játékot lerövidítjük.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>{team} win</source>
      <translation>A győztes: {team}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>{teams} share the win</source>
      <translation>Közös győzelem: {teams}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>{n} free lands</source>
      <translation>
        <numerusform>{n} szabad terület</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>In turn, each team claims a free land that borders its own.</source>
      <translation>A csapatok sorban kiszemelnek egy-egy szabad területet, amely határos a sajátjukkal.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Boxed in? Claim any free land.</source>
      <translation>Bekerítettek? Bármelyik szabad területet választhatjátok.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>One question for all. Agree on a letter, and show it when time is up.</source>
      <translation>Mindenki ugyanazt a kérdést kapja. Válasszatok egy betűt, és ha lejár az idő, mutassátok fel!</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Right: the land is yours. Wrong: your circle comes back.</source>
      <translation>Jó válasz: tiétek a terület. Rossz válasz: visszakapjátok a korongot.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>No claim? A right answer earns a mark, and three marks score a point.</source>
      <translation>Nem választottatok? A jó válasz strigulát ér, három strigula egy pontot.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Round 1 · up to {n} turns</source>
      <translation>
        <numerusform>1. szakasz · legfeljebb {n} kör</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Claim</source>
      <translation>Választás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Answer</source>
      <translation>Válasz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Move in</source>
      <translation>Bevonulás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Round 2</source>
      <translation>2. szakasz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Round 2 · until no land is free</source>
      <translation>2. szakasz · amíg van szabad terület</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>In turn, take a free land, next to your own if there is one.</source>
      <translation>Sorban foglaljatok egy szabad területet, ha lehet, szomszédosat.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Be right</source>
      <translation>Találat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Each team that is right wins a land, while any is free.</source>
      <translation>Minden jól válaszoló csapat nyer egy területet, amíg van szabad.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Take</source>
      <translation>Foglalás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>The answer is a number. Now write yours on paper.</source>
      <translation>A válasz egy szám. Írjátok le a tippeteket egy papírra!</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>The answer is a number. You have {n} seconds to write yours on paper.</source>
      <translation>
        <numerusform>A válasz egy szám. {n} másodpercetek van, hogy leírjátok a tippeteket.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>The closest guess wins, over or under alike.</source>
      <translation>A legközelebbi tipp nyer, akár több, akár kevesebb.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>A tie wins for all.</source>
      <translation>Holtversenyben minden érintett nyer.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Teams that tie guess again.</source>
      <translation>Holtverseny esetén új tipp dönt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>The winner takes a free land, next to their own if there is one.</source>
      <translation>A győztes elfoglal egy szabad területet. Ha van szomszédos, akkor olyat.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>The winner takes two free lands and the runner-up one, next to their own if there is one.</source>
      <translation>A győztes két szabad területet foglal el, a második egyet. Ha van szomszédos, akkor olyat.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Guess</source>
      <translation>Tipp</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Get close</source>
      <translation>Eredmény</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>In turn, each team may attack an enemy land that borders its own.</source>
      <translation>A csapatok sorban megtámadhatnak egy-egy ellenséges területet, amely határos a sajátjukkal.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Attacker and defender get the same question.</source>
      <translation>A támadó és a védő ugyanazt a kérdést kapja.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>One question settles all attacks.</source>
      <translation>Egyetlen kérdés dönt az összes támadásról.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>A castle falls after {n} won attacks.</source>
      <translation>
        <numerusform>A vár {n} sikeres támadás után esik el.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Castles cannot be attacked.</source>
      <translation>A várakat nem lehet megtámadni.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>A castle falls after {n} won attacks, and all its team's lands with it.</source>
      <translation>
        <numerusform>A vár {n} sikeres támadás után esik el, és vele a csapat összes területe.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>If both are right, the closer guess wins.</source>
      <translation>Ha mindketten eltalálják, a közelebbi tipp nyer.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>If both are right, the defender holds.</source>
      <translation>Ha mindketten eltalálják, a védőé marad a terület.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>All other teams answer for a mark.</source>
      <translation>A többi csapat striguláért válaszol.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>A winning attacker takes the land.</source>
      <translation>Ha a támadó nyer, övé a terület.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Round 3 · {n} turns</source>
      <translation>
        <numerusform>3. szakasz · {n} kör</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Attack</source>
      <translation>Támadás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Duel</source>
      <translation>Párbaj</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Conquer</source>
      <translation>Hódítás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} claim {land}.</source>
      <translation>{team} választása: {land}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} pass.</source>
      <translation>{team}: passz.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{teams} are closest.</source>
      <translation>Legjobb tipp: {teams}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{teams} are second closest.</source>
      <translation>Második legjobb tipp: {teams}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{teams} are equally close.</source>
      <translation>Holtverseny: {teams}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>Nobody guessed.</source>
      <translation>Senki sem tippelt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} take {land}.</source>
      <translation>{team} új területe: {land}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} attack {land}, held by {defender}.</source>
      <translation>{team} célpontja: {land}. A védő: {defender}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{teams} are both right, so a guess decides {land}.</source>
      <translation>{teams}: két jó válasz, így tipp dönt. A tét: {land}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{defender} hold {land}: {why}.</source>
      <translation>{land}: {defender} védelme kitart ({why}).</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} knock a circle off the castle in {land}: {why}.</source>
      <translation>{land}: {team} támadása leüt egy korongot a várról ({why}).</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} take {land} from {defender}: {why}.</source>
      <translation>{land}: hódítás! {team} győzelme {defender} ellen ({why}).</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{defender} are out, and their lands go to {team}.</source>
      <translation>{defender} számára véget ért a játék. A területek új gazdája: {team}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The attack of {team} on {land} lapses.</source>
      <translation>{land}: {team} támadása elmarad.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The round is over: {why}.</source>
      <translation>A szakasz véget ért: {why}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} win the play-off.</source>
      <translation>A ráadás győztese: {team}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>A land to take for {teams}.</source>
      <translation>Egy-egy területet foglalhat: {teams}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>No land is taken.</source>
      <translation>Senki sem foglal területet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} are withdrawn from the game.</source>
      <translation>{team}: kilép a játékból.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} are back in the game.</source>
      <translation>{team}: újra játékban.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The claim of {team} on {land} lapses.</source>
      <translation>{land}: {team} igénye megszűnik.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The closest guess takes a land</source>
      <translation>A legjobb tipp területet ér</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The closest guess takes two lands</source>
      <translation>A legjobb tipp két területet ér</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The closest takes two lands, the runner-up one</source>
      <translation>A legjobb tipp két területet ér, a második egyet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} were wrong</source>
      <translation>{team} válasza hibás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{defender} were wrong</source>
      <translation>{defender} válasza hibás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>closer guess</source>
      <translation>közelebbi tipp</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>the guesses tied</source>
      <translation>egyformán jó tippek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>neither team guessed</source>
      <translation>egyik csapat sem tippelt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>all its turns are played</source>
      <translation>minden kört lejátszottunk</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>no team can claim a land</source>
      <translation>egyik csapat sem tud területet választani</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>no land is free</source>
      <translation>nincs több szabad terület</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>only one team holds land</source>
      <translation>már csak egy csapatnak van területe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>the game master ended it</source>
      <translation>a játékmester lezárta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>both were right</source>
      <translation>mindkét válasz helyes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{defender} are withdrawn</source>
      <translation>{defender} most nem játszik</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>A mark for {teams}.</source>
      <translation>Strigulát kap: {teams}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>A third mark, and a point, for {teams}.</source>
      <translation>Harmadik strigulát és egy pontot kap: {teams}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>Both sides are right, so a guess decides {lands}.</source>
      <translation>Mindkét fél jól válaszolt, így tipp dönt. A tét: {lands}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The next round is skipped: {why}.</source>
      <translation>A következő szakasz kimarad: {why}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>Another guess decides.</source>
      <translation>Újabb tipp dönt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} move into {land}</source>
      <translation>{team} ({land})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>Right answer: {claims}.</source>
      <translation>Jó válasz, megvan a terület: {claims}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} miss {land}</source>
      <translation>{team} ({land})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>Wrong answer: {claims}.</source>
      <translation>Rossz válasz, nincs terület: {claims}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} have nothing to claim.</source>
      <translation>{team}: nincs választható terület.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} have nothing to attack.</source>
      <translation>{team}: nincs támadható terület.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} lose {n} points.</source>
      <translation>
        <numerusform>{team} pontszáma {n} ponttal csökken.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} gain {n} points.</source>
      <translation>
        <numerusform>{team} pontszáma {n} ponttal nő.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The game master hands {land} to {team}.</source>
      <translation>A játékmester döntése szerint {land} új gazdája: {team}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The game master frees {land}.</source>
      <translation>A játékmester felszabadít egy területet: {land}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>Play-off</source>
      <translation>Ráadás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team}, claim a land</source>
      <translation>{team}, válasszatok területet!</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team}, take a land</source>
      <translation>{team}, foglaljatok el egy területet!</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team}, choose a land to attack</source>
      <translation>{team}, melyik területet támadjátok?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>A right answer moves your circle in</source>
      <translation>Jó válasszal tiétek a terület</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>A guess for second place</source>
      <translation>Tipp a második helyért</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>Each right answer takes a land</source>
      <translation>Minden jó válasz területet ér</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>A guess to break the tie</source>
      <translation>Új tipp dönti el a holtversenyt</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{n} attacks, one question</source>
      <translation>
        <numerusform>{n} támadás, egy kérdés</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} attack {land}</source>
      <translation>{team} célpontja: {land}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The closer guess wins {land}</source>
      <translation>{land}: a közelebbi tipp nyer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>out</source>
      <translation>kiesett</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>withdrawn</source>
      <translation>nem játszik</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>for a mark</source>
      <translation>striguláért</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>attacking {land}</source>
      <translation>célpont: {land}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>claiming {land}</source>
      <translation>kiszemelve: {land}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>defending</source>
      <translation>védekezés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>choosing</source>
      <translation>most választ</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>nothing to claim</source>
      <translation>nincs mit választani</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>next</source>
      <translation>következik</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/results.py" />
      <source>{team} take {land}</source>
      <translation>{team}: {land} elfoglalva</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/results.py" />
      <source>{defender} hold {land}</source>
      <translation>{defender}: {land} megvédve</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/results.py" />
      <source>The attack on {land} lapses</source>
      <translation>{land}: a támadás elmarad</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/results.py" />
      <source>{team} breach the castle</source>
      <translation>{team}: rés a várfalon</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/results.py" />
      <source>{defender} are out</source>
      <translation>{defender}: kiesés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/results.py" />
      <source>The castle of {defender} falls</source>
      <translation>{defender} vára elesik</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/results.py" />
      <source>{team} claim {land}</source>
      <translation>{team} célja: {land}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/shortening.py" />
      <source>Expansion ends after turn {turn}.</source>
      <translation>A terjeszkedés {turn} kör után véget ér.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/shortening.py" />
      <source>Division ends with {n} lands still free.</source>
      <translation>
        <numerusform>A felosztás akkor ér véget, amikor még {n} terület szabad.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/shortening.py" />
      <source>Division gets no more questions.</source>
      <translation>A felosztásban nem lesz több kérdés.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/shortening.py" />
      <source>War ends after turn {turn}.</source>
      <translation>A háború {turn} kör után véget ér.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/shortening.py" />
      <source>War is left out.</source>
      <translation>A háború kimarad.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/board.py" />
      <source>Yellow</source>
      <translation>Sárga</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/board.py" />
      <source>Purple</source>
      <translation>Lila</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/board.py" />
      <source>Blue</source>
      <translation>Kék</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Escape</source>
      <translation>Szökés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Move</source>
      <translation>Lépés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Obstacle</source>
      <translation>Akadály</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>{player} is now called {name}.</source>
      <translation>{player} új neve: {name}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Roll the die</source>
      <translation>Dobás a kockával</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Won by {player}</source>
      <translation>A győztes: {player}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>A draw</source>
      <translation>Döntetlen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>computer</source>
      <translation>számítógép</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>{player}: roll the die. The highest takes Yellow</source>
      <translation>{player}: dobás! A legnagyobb dobásé a sárga</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>colours</source>
      <translation>színek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>turn {turn}</source>
      <translation>{turn}. kör</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>The die shows {face} for {player}.</source>
      <translation>{player} dobása: {face}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>{colour} for {player}</source>
      <translation>{player} színe {colour}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>A tie: {players} roll again.</source>
      <translation>Holtverseny! Új dobás: {players}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{player} ({colour}): step or swap</source>
      <translation>{player} ({colour}): lépés vagy helycsere</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{player} ({colour}): a second step, or pass</source>
      <translation>{player} ({colour}): második lépés vagy passz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{player} ({colour}): place or shift an obstacle</source>
      <translation>{player} ({colour}): akadálylerakás vagy áthelyezés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{player} ({colour}): a question first</source>
      <translation>{player} ({colour}): előbb egy kérdés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} is right, and earns the turn.</source>
      <translation>{colour} jól válaszolt, így léphet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} is wrong, and loses the turn.</source>
      <translation>{colour} rosszul válaszolt, így kimarad.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} is right, and may block.</source>
      <translation>{colour} jól válaszolt, így jöhet az akadály.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} is wrong, and may not block this turn.</source>
      <translation>{colour} rosszul válaszolt, így az akadály elmarad.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>walled in</source>
      <translation>bekerítve</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{n} steps to go</source>
      <translation>
        <numerusform>még {n} lépés</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>escaped</source>
      <translation>célba ért</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>The turns are used up with equal paths: a draw.</source>
      <translation>Elfogytak a körök, és egyforma hosszúak az utak: döntetlen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} escapes!</source>
      <translation>{colour} megszökött!</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>The turns are used up, and {colour} is nearest the finish.</source>
      <translation>Elfogytak a körök, és {colour} van a legközelebb a célhoz.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} steps to {cell}.</source>
      <translation>{colour} ide lép: {cell}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} swaps with the obstacle on {cell}.</source>
      <translation>{colour} helyet cserél az akadállyal: {cell}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} places an obstacle on {cell}.</source>
      <translation>{colour} akadályt rak le: {cell}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} shifts an obstacle from {source} to {cell}.</source>
      <translation>{colour} áthelyez egy akadályt: {source} → {cell}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>The game ends as a draw.</source>
      <translation>A játék döntetlennel ér véget.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} has no step, and passes.</source>
      <translation>{colour} nem tud lépni, ezért passzol.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} passes.</source>
      <translation>{colour} passzol.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>Step one cell, in any direction, or swap with your own obstacle next to you.</source>
      <translation>Lépj egyet bármelyik irányba, vagy cserélj helyet egy melletted álló saját akadállyal!</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>Step one cell, but not diagonally, or swap with your own obstacle next to you.</source>
      <translation>Lépj egyet, de ne átlósan, vagy cserélj helyet egy melletted álló saját akadállyal!</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>Then place an obstacle, or shift one of yours.</source>
      <translation>Utána rakj le egy akadályt, vagy helyezd át az egyik sajátodat!</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>Then place an obstacle, or shift any that stands.</source>
      <translation>Utána rakj le egy akadályt, vagy helyezd át bárkiét!</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>A row holds at most {limit}.</source>
      <translation>Egy sorban legfeljebb {limit} lehet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>A right answer earns the turn.</source>
      <translation>Csak jó válasz után léphetsz.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>Only a right answer lets you block.</source>
      <translation>Ehhez jó válasz kell.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>All answer, but only the answer of the player at it counts.</source>
      <translation>Mindenki válaszol, de csak a soron lévő játékos válasza számít.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>The first to reach the finish wins. Yellow begins with two steps.</source>
      <translation>Az nyer, aki elsőként ér célba. Sárga kezd, két lépéssel.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>After {n} turns each, the nearest wins.</source>
      <translation>
        <numerusform>{n} kör után az nyer, aki a legközelebb van.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{n} obstacles each</source>
      <translation>
        <numerusform>Fejenként {n} akadály</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>Block</source>
      <translation>Akadály</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>Cycle {cycle} is added, with {n} games.</source>
      <translation>
        <numerusform>{cycle}. körmérkőzés hozzáadva, {n} játszmával.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>{player} gets {n} points</source>
      <translation>
        <numerusform>{player} pontszáma {n} ponttal nő</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>{player} loses {n} points</source>
      <translation>
        <numerusform>{player} pontszáma {n} ponttal csökken</numerusform>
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
      <translation>{title}, {round}. forduló</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>{played} of {n} games played</source>
      <translation>
        <numerusform>{n} játszmából {played} lejátszva</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>{wins} won, {draws} drawn, {games} played</source>
      <translation>{wins} győzelem, {draws} döntetlen, {games} játszma</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>Next, in round {round}</source>
      <translation>Következik: {round}. forduló</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>The game of {players} has no result</source>
      <translation>{players} játszmájának nincs eredménye</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>{players} drew</source>
      <translation>{players} játszmája döntetlen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>{winner} beat {others}</source>
      <translation>{winner} győzelme {others} ellen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>Round {round}: {outcome}.</source>
      <translation>{round}. forduló: {outcome}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>Round {round}, corrected: {outcome}.</source>
      <translation>{round}. forduló, javítva: {outcome}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The question is asked aloud.</source>
      <translation>A kérdés szóban hangzik el.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The question is swapped.</source>
      <translation>Másik kérdés következik.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>Show the question</source>
      <translation>A kérdés megmutatása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>Start the clock</source>
      <translation>Az óra indítása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>Answer of {team}</source>
      <translation>{team} válasza</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/flow.py" />
      <source>{n} questions from {title} added.</source>
      <translation>
        <numerusform>{n} új kérdés innen: {title}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The game is paused until next time.</source>
      <translation>A játékot legközelebb folytatjuk.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The game goes on.</source>
      <translation>Folytatódik a játék.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The game has no time limit.</source>
      <translation>A játéknak nincs időkorlátja.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The game is to finish by {time}.</source>
      <translation>A játék legkésőbb {time}-kor véget ér.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>A play-off between {teams}.</source>
      <translation>Ráadás {teams} között.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>Move on</source>
      <translation>Továbblépés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>Shorten the game</source>
      <translation>A játék lerövidítése</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The reveal</source>
      <translation>A megoldás megmutatása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The last question is void.</source>
      <translation>Az utolsó kérdés érvénytelen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The last question is corrected.</source>
      <translation>Az utolsó kérdés javítva.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/flow.py" />
      <source>{n} later steps are taken back.</source>
      <translation>
        <numerusform>{n} későbbi lépés visszavonva.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The right answer is set.</source>
      <translation>Megvan a helyes válasz.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>Another option is accepted as right.</source>
      <translation>Egy másik választ is elfogadunk.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The answer key is corrected.</source>
      <translation>A megoldókulcsot kijavítottuk.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The answer key is corrected, in the pack too.</source>
      <translation>A megoldókulcsot kijavítottuk, a kérdéscsomagban is.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/history.py" />
      <source>Undone: {step}.</source>
      <translation>Visszavonva: {step}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/history.py" />
      <source>Redone: {step}.</source>
      <translation>Visszaállítva: {step}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/host.py" />
      <source>{round} is over</source>
      <translation>{round}: a szakasz véget ért</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/host.py" />
      <source>{team} are now called {name}.</source>
      <translation>{team} új neve: {name}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/phone_rules.py" />
      <source>The time is up.</source>
      <translation>Lejárt az idő.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/phone_rules.py" />
      <source>Your team answered before this phone joined.</source>
      <translation>A csapat már válaszolt, mielőtt ez a telefon csatlakozott.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/phone_rules.py" />
      <source>Your team is withdrawn. The game master can let it rejoin.</source>
      <translation>A csapatotok most nem játszik. A játékmester visszaengedheti.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/phone_rules.py" />
      <source>The game is paused.</source>
      <translation>A játék szünetel.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/phone_rules.py" />
      <source>That question is not open for answers.</source>
      <translation>Erre a kérdésre most nem lehet válaszolni.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/phone_rules.py" />
      <source>It is not your turn.</source>
      <translation>Most más következik.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/phone_rules.py" />
      <source>The game master has taken your answer.</source>
      <translation>A játékvezető rögzítette a választ.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/phone_rules.py" />
      <source>Everybody has answered.</source>
      <translation>Mindenki válaszolt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/phone_rules.py" />
      <source>That answer was for another question.</source>
      <translation>Ez a válasz egy másik kérdésre szólt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/question_preview.py" />
      <source>Foxes</source>
      <translation>Rókák</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/question_preview.py" />
      <source>Whales</source>
      <translation>Bálnák</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/question_preview.py" />
      <source>Owls</source>
      <translation>Baglyok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/question_preview.py" />
      <source>Frogs</source>
      <translation>Békák</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/host.py" />
      <source>Quiz</source>
      <translation>Kvíz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/host.py" />
      <source>Round {number}</source>
      <translation>{number}. forduló</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/host.py" />
      <source>question {number} of {count}</source>
      <translation>{number}/{count}. kérdés</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>{n} points off for {team}.</source>
      <translation>
        <numerusform>{team}: {n} pont levonás.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>{n} points for {team}.</source>
      <translation>
        <numerusform>{team}: {n} pont.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>The round ends here.</source>
      <translation>A forduló itt véget ér.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>The play-off goes to {team}.</source>
      <translation>A szétlövés győztese: {team}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>The play-off settles nothing yet.</source>
      <translation>A szétlövés még nem döntött.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>Nobody scores.</source>
      <translation>Senki sem kap pontot.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>A point for {team}.</source>
      <translation>Egy pontot kap: {team}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>A point each for {teams}.</source>
      <translation>Egy-egy pontot kap: {teams}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>{player} wins</source>
      <translation>{player} nyert</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>Round {number} of {rounds} · {n} questions</source>
      <translation>
        <numerusform>{number}/{rounds}. forduló · {n} kérdés</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>Everybody answers every question. Show your answer when time is up.</source>
      <translation>Mindenki minden kérdésre válaszol. Ha lejárt az idő, mutassátok fel a választ.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>Score points</source>
      <translation>Pontszerzés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>A right answer scores a point.</source>
      <translation>A jó válasz egy pontot ér.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>For a guess, the closest scores. A tie scores for all.</source>
      <translation>Tippelésnél a legközelebbi kap pontot. Döntetlennél mindegyik.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/revision.py" />
      <source>Also right: {options}.</source>
      <translation>Szintén helyes: {options}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>The game has moved on.</source>
      <translation>A játék közben továbblépett.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>That cannot be chosen.</source>
      <translation>Ez nem választható.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/view.py" />
      <source>{n} points</source>
      <translation>
        <numerusform>{n} pont</numerusform>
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
      <translation>tele</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Symbols mark the castles.</source>
      <translation>A jelek a várakat mutatják.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>A dotted line is a border across the sea.</source>
      <translation>A pontozott vonal tengeri határ.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Nobody can cross a wall.</source>
      <translation>A falon senki sem juthat át.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>A number in brackets is a land's value.</source>
      <translation>A zárójeles szám a terület értéke.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Cut them out as you need them. They are {mm} mm across.</source>
      <translation>Annyit vágjatok ki, amennyi kell! Az átmérőjük {mm} mm.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Circles</source>
      <translation>Korongok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>After a classroom rule sheet by {author}.</source>
      <translation>{author} tanórai játékszabálya alapján.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Conquest: the rules</source>
      <translation>Hódítás: játékszabály</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Note the lands that each team wins and loses. Count up when the war is over.</source>
      <translation>Jegyezd fel, melyik csapat milyen területet nyer és veszít! A háború végén számold össze!</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Expansion, turn {n}</source>
      <translation>Terjeszkedés, {n}. kör</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>War, turn {n}</source>
      <translation>Háború, {n}. kör</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Value of the lands held</source>
      <translation>A területek értéke</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Extra castle circles</source>
      <translation>További korongok a váron</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Adjustments</source>
      <translation>Pontmódosítások</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Marks: a point for every three</source>
      <translation>Strigulák: háromért egy pont</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>The first team starts each round. Each later turn starts one team on.</source>
      <translation>Minden szakaszt az első csapat kezd. Utána körönként mindig a következő csapat kezd.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Every turn goes in the order that is shown on the board.</source>
      <translation>Minden kör a táblán látható sorrendben zajlik.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>In each turn, the team with the lowest score goes first.</source>
      <translation>Minden kört a legkevesebb ponttal álló csapat kezd.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Before you start</source>
      <translation>Előkészületek</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Each team puts {n} circles on its castle. Its other lands carry one each.</source>
      <translation>
        <numerusform>Minden csapat {n} korongot tesz a várára. A többi területére egy-egy korong kerül.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Teams have {n} seconds to choose a letter.</source>
      <translation>
        <numerusform>A csapatoknak {n} másodpercük van betűt választani.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>A team that gives no answer is wrong. No question is asked twice.</source>
      <translation>Ha egy csapat nem válaszol, az rossz válasznak számít. Egy kérdés csak egyszer hangzik el.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Questions in all, guesses apart: {limit}. A round ends early to leave the war its turns, and the war goes on while questions are left.</source>
      <translation>A kérdések száma a tippeket nem számítva: {limit}. Egy szakasz korábban véget ér, hogy a háborúnak megmaradjanak a körei, a háború pedig addig tart, amíg van kérdés.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Every team answers every question but a guess. With nothing at stake, a right answer earns a mark, and every third mark scores a point.</source>
      <translation>A tippek kivételével minden kérdésre minden csapat válaszol. Akinek nincs tétje, jó válaszért strigulát kap, és minden harmadik strigula egy pontot ér.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>A team that the game master withdraws is skipped and cannot win, until it rejoins. Its lands stay, undefended.</source>
      <translation>Akit a játékmester kivesz a játékból, az kimarad és nem nyerhet, amíg vissza nem tér. Területei megmaradnak, de védtelenek.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Round 1: Expansion</source>
      <translation>1. szakasz: Terjeszkedés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Round 2: Division</source>
      <translation>2. szakasz: Felosztás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Round 3: War</source>
      <translation>3. szakasz: Háború</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>A land counts 1, unless the map gives it a value. Each circle beyond the first on a castle counts 1.</source>
      <translation>Egy terület 1 pontot ér, ha a térkép nem ad neki más értéket. A váron az elsőn felül minden korong 1 pont.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>The highest score wins. Equal scores share the win, or play it off with a guess.</source>
      <translation>A legtöbb pont nyer. Pontegyenlőségnél közös a győzelem, vagy ráadásként egy tipp dönt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>This round is left out.</source>
      <translation>Ez a szakasz kimarad.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>A team with nothing to claim is skipped.</source>
      <translation>Kimarad az a csapat, amelyik nem tud területet választani.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>A team with no free land beside it may claim any free land.</source>
      <translation>Amelyik csapat mellett nincs szabad terület, az bármelyik szabad területet választhatja.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>In order, each team claims a free land next to its own, by putting a circle on the border, or passes. No two teams claim the same land.</source>
      <translation>Sorban minden csapat kiszemel egy szomszédos szabad területet, és korongot tesz a határára, vagy passzol. Két csapat nem választhatja ugyanazt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>All get one question. Right: move your circle in. Wrong: take it back.</source>
      <translation>Mindenki ugyanazt a kérdést kapja. Jó válasz: toljátok be a korongot! Rossz válasz: vegyétek vissza!</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>The round ends after {n} turns, or when no team can claim.</source>
      <translation>
        <numerusform>A szakasz {n} kör után ér véget, vagy ha már egyik csapat sem tud választani.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Take a land next to your own if there is one. The round ends when no land is free.</source>
      <translation>Ha van szomszédos szabad terület, olyat kell elfoglalni. A szakasz addig tart, amíg van szabad terület.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>All get one question. In order, each team that is right takes a land.</source>
      <translation>Mindenki ugyanazt a kérdést kapja. A jól válaszoló csapatok sorban foglalnak egy-egy területet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>The closest team, over or under, takes a free land.</source>
      <translation>A legközelebbi tippet adó csapat, akár fölé, akár alá lőtt, elfoglal egy szabad területet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>The closest team, over or under, takes two free lands, and the runner-up one.</source>
      <translation>A legközelebbi tippet adó csapat, akár fölé, akár alá lőtt, két szabad területet foglal el, a második egyet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Teams that tie get another guess, they alone.</source>
      <translation>Holtverseny esetén csak az érintett csapatok kapnak új tippelős kérdést.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Teams that tie for closest take one land each, and no other team does.</source>
      <translation>Ha több csapaté a legjobb tipp, mindegyikük egy-egy területet foglal el, más csapat nem.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>The answer is a number. Teams have {n} seconds to write down a guess.</source>
      <translation>
        <numerusform>A válasz egy szám. A csapatoknak {n} másodpercük van leírni a tippjüket.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>The answer is a number. Each team writes down a guess.</source>
      <translation>A válasz egy szám. Minden csapat leírja a tippjét.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Each attack is settled at once, by one question to both teams.</source>
      <translation>Minden támadás azonnal eldől: a két csapat ugyanazt a kérdést kapja.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>All attacks are declared first, on different lands. One question and at most one guess settle them in order. An attack lapses if its land has changed hands.</source>
      <translation>Először mindenki bejelenti a támadását, más-más területre. Egy kérdés és legfeljebb egy tipp dönt róluk, sorban. A támadás elmarad, ha a terület közben gazdát cserélt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>All attacks are declared first, on different lands. One question settles them in order. An attack lapses if its land has changed hands.</source>
      <translation>Először mindenki bejelenti a támadását, más-más területre. Egy kérdés dönt róluk, sorban. A támadás elmarad, ha a terület közben gazdát cserélt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>A won attack knocks one circle off a castle. With the last, it is taken.</source>
      <translation>A sikeres támadás leüt egy korongot a várról. Az utolsóval a vár is elesik.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>A won attack knocks one circle off a castle. With the last, the attacker takes all of that team's lands, and the team is out.</source>
      <translation>A sikeres támadás leüt egy korongot a várról. Az utolsóval a támadó megszerzi a csapat összes területét, a csapat pedig kiesik.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>In order, each team may attack an enemy land next to its own, by putting a circle on the border. A team that borders no enemy may attack anywhere.</source>
      <translation>Sorban minden csapat megtámadhat egy szomszédos ellenséges területet: korongot tesz a határára. Akinek nincs ellenséges szomszédja, bárhol támadhat.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>The war lasts {n} turns, or until only one team holds land.</source>
      <translation>
        <numerusform>A háború {n} körig tart, de hamarabb véget ér, ha már csak egy csapatnak van területe.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Only the attacker right: its circle replaces the defender's. Otherwise the defender holds.</source>
      <translation>Ha csak a támadó találja el, az ő korongja kerül a védőé helyére. Különben a védőé marad a terület.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Attacker wrong: the defender holds. Only the attacker right: its circle replaces the defender's. Both right: the closer guess wins.</source>
      <translation>Ha a támadó téved, a védőé marad a terület. Ha csak a támadó találja el, az ő korongja kerül a védőé helyére. Ha mindketten eltalálják, a közelebbi tipp nyer.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>If the guesses tie, the defender holds.</source>
      <translation>Ha a tippek egyformán jók, a védőé marad a terület.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>If the guesses tie, they guess again. If neither answers, the defender holds.</source>
      <translation>Ha a tippek egyformán jók, újra tippelnek. Ha egyikük sem válaszol, a védőé marad a terület.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/paper.py" />
      <source>Race from your symbol to a chequered cell. Any hatched cell is a wall.</source>
      <translation>Juss el a jeledtől egy kockás mezőre! A vonalkázott mezők falak.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/paper.py" />
      <source>The round token is the character. All are {mm} mm across.</source>
      <translation>A kerek a bábu, a szögletesek az akadályok. Mindegyik {mm} mm széles.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/paper.py" />
      <source>Characters and obstacles</source>
      <translation>Bábuk és akadályok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/paper.py" />
      <source>After a game by {author}.</source>
      <translation>{author} játéka alapján.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/paper.py" />
      <source>Escape: the rules</source>
      <translation>Szökés: játékszabály</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/paper.py" />
      <source>Note each player's colour, and tick the winner.</source>
      <translation>Jegyezd fel a játékosok színét, és pipáld ki a győztest!</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/paper.py" />
      <source>Game {number}</source>
      <translation>{number}. játszma</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/paper.py" />
      <source>Wins</source>
      <translation>Győzelmek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Each player rolls a die, and again after a tie. The highest takes Yellow, and the lowest Blue.</source>
      <translation>Minden játékos dob a kockával, egyenlőség esetén újra. A legnagyobb dobásé a sárga, a legkisebbé a kék.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>The score sheet shows who has which colour.</source>
      <translation>A pontozólapon látható, kié melyik szín.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Play goes Yellow, Purple, Blue.</source>
      <translation>A sorrend: Sárga, Lila, Kék.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Yellow plays first.</source>
      <translation>Sárga kezd.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Put your character on its symbol, and keep your {n} obstacles in hand.</source>
      <translation>
        <numerusform>Tedd a bábudat a jelére, és vegyél magadhoz {n} akadályt!</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>No two tokens ever share a cell, and nothing enters a wall.</source>
      <translation>Egy mezőn csak egy bábu vagy akadály állhat, a falakra pedig semmi sem kerülhet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>First move your character</source>
      <translation>Először lépj a bábuddal</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Every turn but your first starts with a question. Wrong: you lose the turn.</source>
      <translation>Az elsőt kivéve minden köröd kérdéssel kezdődik. Ha rosszul válaszolsz, kimaradsz.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Step one cell forward, back, sideways or diagonally, even between two obstacles.</source>
      <translation>Lépj egy mezőt előre, hátra, oldalra vagy átlósan, akár két akadály között is!</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Step one cell forward, back or sideways, but not diagonally.</source>
      <translation>Lépj egy mezőt előre, hátra vagy oldalra, de ne átlósan!</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Or swap places with an obstacle of your own that is one step away.</source>
      <translation>Vagy cserélj helyet egy saját akadállyal, amely egy lépésre van tőled!</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>You may pass only if you have no step.</source>
      <translation>Csak akkor passzolhatsz, ha nem tudsz lépni.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Then an obstacle, if you wish</source>
      <translation>Utána jöhet egy akadály, ha szeretnéd</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>The first turn</source>
      <translation>Az első kör</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Yellow may take two steps, and places no obstacle.</source>
      <translation>Sárga kettőt is léphet, de nem rak le akadályt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Purple takes one step, and places no obstacle.</source>
      <translation>Lila egyet lép, és nem rak le akadályt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Blue takes one step, and may place an obstacle.</source>
      <translation>Kék egyet lép, és lerakhat egy akadályt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Winning</source>
      <translation>A győzelem</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>The first character to reach a finish cell, by a step or a swap, wins at once.</source>
      <translation>Azonnal nyer az, akinek a bábuja lépéssel vagy helycserével elsőként ér célmezőre.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>After {n} turns each, the shortest free path to the finish wins. A tie is a draw.</source>
      <translation>
        <numerusform>{n} kör után az nyer, akinek a legrövidebb a szabad útja a célig. Egyenlőség esetén döntetlen.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>The game master may end a stalled game as a draw.</source>
      <translation>Ha a játék megakad, a játékmester döntetlennel lezárhatja.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Place one from your hand on any empty cell, or shift one of yours to an empty cell.</source>
      <translation>Rakj le egyet a kezedből bármelyik üres mezőre, vagy helyezd át az egyik sajátodat egy üres mezőre!</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Place one from your hand on any empty cell, or shift anyone's to an empty cell.</source>
      <translation>Rakj le egyet a kezedből bármelyik üres mezőre, vagy helyezd át bárkiét egy üres mezőre!</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>After your first turn, you must answer a question right to do so.</source>
      <translation>Az első köröd után ehhez jól kell válaszolnod egy kérdésre.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>A row holds at most {n} obstacles of all colours. Nor may a swap break that limit.</source>
      <translation>
        <numerusform>Egy sorban összesen legfeljebb {n} akadály állhat, színtől függetlenül. Ezt helycserével sem lehet túllépni.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Obstacles may stand on the finish.</source>
      <translation>A célmezőkön is állhat akadály.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>No obstacle may be placed on the finish, or shifted there.</source>
      <translation>Célmezőre nem lehet akadályt lerakni vagy áthelyezni.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/paper.py" />
      <source>Round {number}: {title}</source>
      <translation>{number}. forduló: {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/paper.py" />
      <source>Every team answers every question, on its sheet for the round.</source>
      <translation>Minden csapat minden kérdésre válaszol, a fordulóhoz kapott lapján.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/paper.py" />
      <source>For a guess, the closest team scores it, and teams that tie all do.</source>
      <translation>Tippelésnél a legközelebbi csapat kapja a pontot, holtversenynél mindegyik.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/paper.py" />
      <source>Quiz: the rules</source>
      <translation>Kvíz: játékszabály</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/paper.py" />
      <source>Score sheet</source>
      <translation>Pontozólap</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/choice/paper.py" />
      <source>Answer: {letter}, {answer}</source>
      <translation>Válasz: {letter}, {answer}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/guess/paper.py" />
      <source>A guess: the closest wins.</source>
      <translation>Tippelés: a legközelebbi nyer.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/guess/slide.py" />
      <source>no answer</source>
      <translation>nincs válasz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/on_paper.py" />
      <source>Answer: {answer}</source>
      <translation>Válasz: {answer}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/board.py" />
      <source>Key to the map</source>
      <translation>Jelmagyarázat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/board.py" />
      <source>These lands had no room for their full names.</source>
      <translation>Ezeknek a területeknek nem fért ki a teljes neve.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/board.py" />
      <source>Cut along the dashed lines. Lay each cut edge on its neighbour, between the two arrows, and glue it.</source>
      <translation>Vágd le a szaggatott vonalak mentén! A vágott szélt illeszd a szomszédos lapra, a két nyíl közé, és ragaszd oda!</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/cut_outs.py" />
      <source>Letter cards</source>
      <translation>Betűkártyák</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/cut_outs.py" />
      <source>Each team holds up its answer when the time is over.</source>
      <translation>Ha lejár az idő, minden csapat felmutatja a válaszát.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/cut_outs.py" />
      <source>Guess slips</source>
      <translation>Tippcédulák</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/cut_outs.py" />
      <source>Write each guess on a new line, and show it when asked.</source>
      <translation>Minden tippet új sorba írjatok, és mutassátok meg, amikor kérik!</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/cut_outs.py" />
      <source>Answer slips</source>
      <translation>Válaszcédulák</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/cut_outs.py" />
      <source>Write each answer on a new line, and show it when asked.</source>
      <translation>Minden választ új sorba írjatok, és mutassátok fel, amikor kérik.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/kit.py" />
      <source>Table {number}</source>
      <translation>{number}. asztal</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/kit_contents.py" />
      <source>Guesses</source>
      <translation>Tippelős kérdések</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/kit_contents.py" />
      <source>Questions with letters</source>
      <translation>Feleletválasztós kérdések</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/kit_contents.py" />
      <source>Right or wrong</source>
      <translation>Helyes vagy helytelen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/question_sheet.py" />
      <source>Questions and answers</source>
      <translation>Kérdések és válaszok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/question_sheet.py" />
      <source>For the game master only. Ask them in order, and tick each one off.</source>
      <translation>Csak a játékmesternek! Tedd fel a kérdéseket sorban, és pipáld ki, amelyik már volt!</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/printing/question_sheet.py" />
      <source>A long game may need {n} more questions of this kind.</source>
      <translation>
        <numerusform>Egy hosszú játékhoz még {n} ilyen kérdés kellhet.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/rule_sheet.py" />
      <source>Where the original is silent, the rulings are GM Studio's.</source>
      <translation>Amiről az eredeti nem rendelkezik, abban a GM Studio szabálya dönt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/rule_sheet.py" />
      <source>A star marks this session's house rules.</source>
      <translation>Csillag jelöli a mostani játék házi szabályait.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/rule_sheet.py" />
      <source>The board: {credits}</source>
      <translation>A tábla: {credits}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/entrances/duel.py" />
      <source>against</source>
      <translation>kontra</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/entrances/results/captions.py" />
      <source>Battle {number} of {count}</source>
      <translation>Csata: {number}/{count}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/entrances/results/captions.py" />
      <source>Claim {number} of {count}</source>
      <translation>Foglalás: {number}/{count}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/header.py" />
      <source>Pens down, show your answers</source>
      <translation>Tollat le, mutassátok a választ!</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/header.py" />
      <source>Time is up!</source>
      <translation>Lejárt az idő!</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/joining.py" />
      <source>Scan it, or type this address</source>
      <translation>Olvassátok be, vagy írjátok be ezt a címet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/joining.py" />
      <source>Code {code}</source>
      <translation>Kód: {code}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/joining.py" />
      <source>No more phones can join</source>
      <translation>Több telefon nem csatlakozhat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/lands.py" />
      <source>{progress} · order</source>
      <translation>{progress} · sorrend</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/lands.py" />
      <source>standings</source>
      <translation>állás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/map_history.py" />
      <source>How the map was won</source>
      <translation>Így alakult a térkép</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/players.py" />
      <source>{left} of {whole} obstacles in hand</source>
      <translation>Akadály: {left} / {whole}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/podium.py" />
      <source>Who has won?</source>
      <translation>Ki nyert?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/series.py" />
      <source>Final tally: {progress}</source>
      <translation>Végeredmény: {progress}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/series.py" />
      <source>Tally</source>
      <translation>Tabella</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/team_names.py" />
      <source>Team {number}</source>
      <translation>{number}. csapat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/team_names.py" />
      <source>Bees</source>
      <translation>Méhek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/team_names.py" />
      <source>Robins</source>
      <translation>Rigók</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/team_names.py" />
      <source>Wolves</source>
      <translation>Farkasok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/team_names.py" />
      <source>Jays</source>
      <translation>Szajkók</translation>
    </message>
  </context>
</TS>
