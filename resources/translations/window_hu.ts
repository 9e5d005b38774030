<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- These translations are model-made. No native speaker has checked them. -->
<TS version="2.1" language="hu" sourcelanguage="en">
  <context>
    <name>window</name>
    <message>
      <location filename="../../gm_studio/cli/backup.py" />
      <source>Backed up {contents} to {path}.</source>
      <translation>Mentés kész ({contents}): {path}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/cli/restore.py" />
      <source>{path} holds no good backup.</source>
      <translation>{path}: nincs benne ép mentés.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/cli/restore.py" />
      <source>Restored {path}.</source>
      <translation>Visszaállítva: {path}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/cli/restore.py" />
      <source>A new library is ready.</source>
      <translation>Az új könyvtár elkészült.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/cli/restore.py" />
      <source>“gm-studio restore FILE” brings one of these back.</source>
      <translation>A „gm-studio restore FILE” visszaállítja valamelyiket.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/cli/restore.py" />
      <source>There is no automatic backup.</source>
      <translation>Nincs automatikus mentés.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/clips.py" />
      <source>the clip is larger than the limit of {limit} MB</source>
      <translation>a klip nagyobb a megengedett {limit} MB-nál</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/clips.py" />
      <source>this is no MP3, Ogg, WAV or M4A sound, nor an MP4 or WebM video</source>
      <translation>ez nem MP3, Ogg, WAV vagy M4A hang, és nem is MP4 vagy WebM videó</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/clips.py" />
      <source>“{time}” is no time; write it as 12.5 or 1:30</source>
      <translation>„{time}” nem időpont; így írja: 12.5 vagy 1:30</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/clips.py" />
      <source>the clip is damaged, or was not copied to its end</source>
      <translation>a klip sérült, vagy nem másolódott át végig</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/formulas.py" />
      <source>the formula is too large to show</source>
      <translation>a képlet túl nagy a megjelenítéshez</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/formulas.py" />
      <source>the formula is empty</source>
      <translation>a képlet üres</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/formulas.py" />
      <source>a formula has at most {limit} characters</source>
      <translation>egy képlet legfeljebb {limit} karakter</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/formulas.py" />
      <source>a formula is at most {limit} levels deep</source>
      <translation>egy képlet legfeljebb {limit} szint mély</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/formulas.py" />
      <source>a formula cannot define commands</source>
      <translation>képletben nem lehet parancsot definiálni</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/games/conquest.py" />
      <source>Conquest</source>
      <translation>Hódítás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/games/escape.py" />
      <source>Escape</source>
      <translation>Szökés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/games/quiz.py" />
      <source>a game has {least} to {limit} teams</source>
      <translation>egy játékban {least}–{limit} csapat lehet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/games/quiz.py" />
      <source>a quiz needs a pack, for its first round</source>
      <translation>a kvíz első fordulójához kell egy csomag</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/games/quiz.py" />
      <source>Quiz</source>
      <translation>Kvíz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/base.py" />
      <source>“{text}” is no answer to this question.</source>
      <translation>„{text}” nem válasz erre a kérdésre.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/choice.py" />
      <source>Choice</source>
      <translation>Választós</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/choice.py" />
      <source>a question has 2 to 6 options, not {count}</source>
      <translation>egy kérdésnek 2–6 opciója lehet, nem {count}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/choice.py" />
      <source>an option is empty</source>
      <translation>az egyik opció üres</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/choice.py" />
      <source>the option “{option}” is there twice</source>
      <translation>kétszer szerepel ez az opció: „{option}”</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/choice.py" />
      <source>no option is marked as right</source>
      <translation>egyik opció sincs helyesnek jelölve</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/choice.py" />
      <source>This question has only {letters}.</source>
      <translation>Ennél a kérdésnél csak ezek vannak: {letters}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/choice.py" />
      <source>the answer “{answer}” is not one of the options, nor its letter</source>
      <translation>a válasz („{answer}”) nem az egyik opció, és nem is a betűjele</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/guess.py" />
      <source>Guess</source>
      <translation>Tippelős</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/guess.py" />
      <source>no right answer is given</source>
      <translation>nincs megadva helyes válasz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/guess.py" />
      <source>a question without options is a guess, but {error}</source>
      <translation>az opciók nélküli kérdés tippelős, de {error}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/number.py" />
      <source>Number</source>
      <translation>Szám</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/number.py" />
      <source>a tolerance is not negative</source>
      <translation>a tűrés nem lehet negatív</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/text.py" />
      <source>Text</source>
      <translation>Szöveg</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/text.py" />
      <source>a worded answer has at most {limit} characters</source>
      <translation>a szöveges válasz legfeljebb {limit} karakter</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/text.py" />
      <source>An answer has at most {limit} characters.</source>
      <translation>A válasz legfeljebb {limit} karakter lehet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/land_names.py" />
      <source>Land {number}</source>
      <translation>{number}. terület</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>Yellow</source>
      <translation>Sárga</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>Purple</source>
      <translation>Lila</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>Blue</source>
      <translation>Kék</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>a grid is from {least} to {most}, not {size}</source>
      <translation>a rács mérete {least} és {most} közötti lehet, nem {size}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>this row has {count} cells, and the first has {width}</source>
      <translation>ebben a sorban {count} mező van, az elsőben {width}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>“{sign}” is none of {choices}</source>
      <translation>„{sign}” nincs ezek között: {choices}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>this is a second start “{sign}”</source>
      <translation>ez már a második „{sign}” rajtmező</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>{colour} has no start “{sign}”</source>
      <translation>{colour}: nincs rajtmező („{sign}”)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>there is no finish “{finish}”</source>
      <translation>nincs cél („{finish}”)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>{colour} cannot reach the finish</source>
      <translation>{colour} nem tud eljutni a célba</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout_checks.py" />
      <source>unequal distances: {each}</source>
      <translation>eltérő távolságok: {each}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/content/layout_checks.py" />
      <source>{n} obstacles can seal row {row}</source>
      <translation>
        <numerusform>{n} akadály lezárhatja ezt a sort: {row}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/content/layout_checks.py" />
      <source>{n} obstacles can seal any of the rows {low} to {high}</source>
      <translation>
        <numerusform>{n} akadály lezárhatja bármelyiket e sorok közül: {low}–{high}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/content/layout_checks.py" />
      <source>{n} obstacles can seal the finish at {cells}</source>
      <translation>
        <numerusform>{n} akadály lezárhatja a célt itt: {cells}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/content/layout_checks.py" />
      <source>{n} obstacles can seal the corridor at {cells}</source>
      <translation>
        <numerusform>{n} akadály lezárhatja a folyosót itt: {cells}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout_edits.py" />
      <source>My layout</source>
      <translation>Saját pálya</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>a map needs two lands or more</source>
      <translation>a térképhez legalább két terület kell</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>two lands are named “{name}”</source>
      <translation>két területnek is „{name}” a neve</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>a land has no name</source>
      <translation>az egyik területnek nincs neve</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>“{name}” has no outline</source>
      <translation>„{name}”: nincs körvonala</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>the centre of “{name}” is off the map</source>
      <translation>„{name}” középpontja a térképen kívül van</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>the label of “{name}” is off the map</source>
      <translation>„{name}” felirata a térképen kívül van</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>an inset's box is off the map</source>
      <translation>egy melléktérkép kerete lelóg a térképről</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>there is no land named “{name}”</source>
      <translation>nincs „{name}” nevű terület</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>“{name}” cannot border itself</source>
      <translation>„{name}” nem lehet határos önmagával</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>a link's line is two points, each [x, y]</source>
      <translation>az átjáró vonala két pont, mindkettő [x, y]</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>the border of “{one}” and “{other}” is both added and removed</source>
      <translation>„{one}” és „{other}” határa egyszerre van hozzáadva és törölve</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>a ring is three or more points, written as “x,y x,y x,y”</source>
      <translation>a körvonal legalább három pont, így írva: „x,y x,y x,y”</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/numbers.py" />
      <source>a number has at most {limit} digits</source>
      <translation>egy szám legfeljebb {limit} jegyű</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/numbers.py" />
      <source>“{text}” is not a number</source>
      <translation>„{text}” nem szám</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/numbers.py" />
      <source>“{answer}” can be read two ways: write {whole} or {decimal}</source>
      <translation>„{answer}” kétféleképp olvasható; így írja: {whole} vagy {decimal}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>answer “{was}” → “{now}”</source>
      <translation>válasz: „{was}” → „{now}”</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>text, was “{text}”</source>
      <translation>szöveg, korábban: „{text}”</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>kind “{was}” → “{now}”</source>
      <translation>típus: „{was}” → „{now}”</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>options keep their order</source>
      <translation>az opciók sorrendje rögzített</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>options are shuffled</source>
      <translation>az opciók keverednek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>a new picture</source>
      <translation>új kép</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>no picture</source>
      <translation>nincs kép</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>new pictures for the options</source>
      <translation>új képek az opciókhoz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>no pictures for the options</source>
      <translation>nincs kép az opciókhoz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>a new picture for the reveal</source>
      <translation>új kép a megoldáshoz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>no picture for the reveal</source>
      <translation>nincs kép a megoldáshoz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>a new sound</source>
      <translation>új hang</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>no sound</source>
      <translation>nincs hang</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>a new video</source>
      <translation>új videó</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>no video</source>
      <translation>nincs videó</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>options</source>
      <translation>opciók</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>unit</source>
      <translation>mértékegység</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>accepted spellings</source>
      <translation>elfogadott írásmódok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>tolerance</source>
      <translation>tűrés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>seconds</source>
      <translation>másodperc</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>the clip's start</source>
      <translation>a klip kezdete</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>the clip's end</source>
      <translation>a klip vége</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>note</source>
      <translation>megjegyzés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>tags</source>
      <translation>címkék</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>difficulty</source>
      <translation>nehézség</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>source</source>
      <translation>forrás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>{part} “{now}” added</source>
      <translation>{part}: „{now}” hozzáadva</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>{part} “{was}” removed</source>
      <translation>{part}: „{was}” törölve</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>{part} in another order</source>
      <translation>{part}: más sorrend</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pictures.py" />
      <source>the picture is larger than the limit of {limit} MB</source>
      <translation>a kép nagyobb a megengedett {limit} MB-nál</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pictures.py" />
      <source>the picture has more than {limit} million pixels</source>
      <translation>a kép több mint {limit} millió képpontos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pictures.py" />
      <source>this is no PNG, JPEG, GIF, WebP or BMP picture</source>
      <translation>ez nem PNG, JPEG, GIF, WebP vagy BMP kép</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/quantities.py" />
      <source>“{text}” divides by zero</source>
      <translation>„{text}”: nullával osztás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>the question has no text</source>
      <translation>a kérdésnek nincs szövege</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>a question's own time is 1 to {limit} seconds</source>
      <translation>a kérdés saját ideje 1–{limit} másodperc lehet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>there must be one picture for each option, or “""” in its place</source>
      <translation>minden opcióhoz kell egy kép, vagy a helyére „""”</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>a question has a sound or a video, not both</source>
      <translation>egy kérdéshez hang vagy videó tartozhat, mindkettő nem</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>a clip's start and end lie within its first 24 hours</source>
      <translation>a klip kezdete és vége az első 24 órájába essen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>the clip must end after it starts</source>
      <translation>a klip vége legyen később, mint a kezdete</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>the kind is {kinds}, not “{kind}”</source>
      <translation>a típus {kinds} lehet, nem „{kind}”</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>a question of the kind “{kind}” has no options</source>
      <translation>„{kind}” típusú kérdésnek nincsenek opciói</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>a question of the kind “{kind}” needs options</source>
      <translation>„{kind}” típusú kérdéshez opciók kellenek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>the same question is there with another answer, {answer}</source>
      <translation>ugyanez a kérdés más válasszal is szerepel: {answer}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>this is the same as an earlier question, {text}</source>
      <translation>megegyezik egy korábbi kérdéssel: {text}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>this is nearly the same as an earlier question, {text}</source>
      <translation>majdnem megegyezik egy korábbi kérdéssel: {text}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>the formula {formula} is shown as typed: {why}</source>
      <translation>ez a képlet úgy látszik, ahogy beírták: {formula} ({why})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>a formula is shown as typed, because it has no {end} at its end</source>
      <translation>egy képlet úgy látszik, ahogy beírták, mert a végéről hiányzik ez: {end}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>the question is too long for the board: {count} characters, where {limit} read well</source>
      <translation>a kérdés túl hosszú a kivetítéshez: {count} karakter, jól olvasható legfeljebb {limit}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>the option {option} is too long for the board: {count} characters, where {limit} read well</source>
      <translation>ez az opció túl hosszú a kivetítéshez: {option} ({count} karakter, jól olvasható legfeljebb {limit})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>the options {one} and {other} differ only in letter case or spaces</source>
      <translation>{one} és {other} csak kis- és nagybetűben vagy szóközben tér el</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>the question gives away its answer, {answer}</source>
      <translation>a kérdés elárulja a választ: {answer}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/series.py" />
      <source>This series takes {seats} to {limit} names, not {count}.</source>
      <translation>Ehhez a bajnoksághoz {seats}–{limit} név kell, nem {count}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/series.py" />
      <source>A player needs a name.</source>
      <translation>A játékosnak kell egy név.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/series.py" />
      <source>“{name}…” is longer than {limit} characters.</source>
      <translation>„{name}…” hosszabb {limit} karakternél.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/series.py" />
      <source>Two players are named “{name}”. Add an initial to tell them apart.</source>
      <translation>Két játékosnak is „{name}” a neve. Különböztesse meg őket egy kezdőbetűvel.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>there is no game “{game}”</source>
      <translation>nincs „{game}” nevű játék</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>a team needs a name</source>
      <translation>a csapatnak kell egy név</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>a team's name has at most {limit} characters</source>
      <translation>a csapatnév legfeljebb {limit} karakter</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>two teams are named “{name}”</source>
      <translation>két csapatnak is „{name}” a neve</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>a symbol is one of: {symbols}</source>
      <translation>a jel ezek egyike lehet: {symbols}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>two teams have the symbol “{symbol}”</source>
      <translation>két csapatnak is „{symbol}” a jele</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>the map has too few lands for {count} castles</source>
      <translation>a térképen túl kevés a terület {count} várhoz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>the map has no land named “{castle}”</source>
      <translation>a térképen nincs „{castle}” nevű terület</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>two teams have the castle “{land}”</source>
      <translation>két csapatnak is „{land}” a vára</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>Escape has 2 or 3 players</source>
      <translation>a Szökést 2 vagy 3 játékos játssza</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>on this layout, {message}</source>
      <translation>ezen a pályán {message}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/words.py" />
      <source>{others} or {last}</source>
      <translation>{others} vagy {last}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/division.py" />
      <source>Only a free land can be taken, and {land} is held.</source>
      <translation>Csak szabad terület foglalható el, {land} pedig foglalt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/division.py" />
      <source>A team that borders a free land must take one of those, and {land} is not one.</source>
      <translation>Akinek van szomszédos szabad területe, annak olyat kell elfoglalnia, {land} pedig nem ilyen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/expansion.py" />
      <source>Only a free land can be claimed, and {land} is held.</source>
      <translation>Csak szabad terület választható, {land} pedig foglalt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/expansion.py" />
      <source>Two teams cannot claim the same land in one turn, and {land} is claimed.</source>
      <translation>Egy körben két csapat nem választhatja ugyanazt a területet, {land} pedig már elkelt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/expansion.py" />
      <source>A claim must border the team's own lands, and {land} does not.</source>
      <translation>Csak szomszédos terület választható, {land} pedig nem az.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/record.py" />
      <source>two lands are named “{land}”</source>
      <translation>két területnek is „{land}” a neve</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/record.py" />
      <source>there is no land named “{castle}”</source>
      <translation>nincs „{castle}” nevű terület</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/record.py" />
      <source>two teams have the same name</source>
      <translation>két csapatnak ugyanaz a neve</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/record.py" />
      <source>two teams have the same castle</source>
      <translation>két csapatnak ugyanaz a vára</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The game is over.</source>
      <translation>A játék véget ért.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>A team that has won a land must take one: it cannot pass.</source>
      <translation>Aki területet nyert, annak foglalnia kell: nem passzolhat.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>A castle cannot be handed over, and {land} is one.</source>
      <translation>Várat nem lehet átadni, {land} pedig vár.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>A land under claim or attack cannot be handed over, and {land} is.</source>
      <translation>Kiszemelt vagy megtámadott területet nem lehet átadni, {land} pedig ilyen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>A team that is out cannot hold land.</source>
      <translation>Kiesett csapatnak nem lehet területe.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>A play-off is only for the tied winners of a game that is over.</source>
      <translation>Ráadást csak a véget ért játék holtversenyes győztesei játszhatnak.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>Teams act in order: it is the turn of {next}, not {team}.</source>
      <translation>A csapatok sorban jönnek: most {next} következik, nem {team}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The map has no land named “{land}”.</source>
      <translation>A térképen nincs „{land}” nevű terület.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The game has no team named “{team}”.</source>
      <translation>A játékban nincs „{team}” nevű csapat.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The game is waiting for a claim.</source>
      <translation>A játék területválasztásra vár.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The game is waiting for a team to take a land.</source>
      <translation>A játék arra vár, hogy egy csapat területet foglaljon.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The game is waiting for an attack.</source>
      <translation>A játék támadásra vár.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The game is waiting for the answers to a choice question.</source>
      <translation>A játék egy választós kérdés válaszaira vár.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The game is waiting for the answers to a guess.</source>
      <translation>A játék a tippekre vár.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/war.py" />
      <source>A free land cannot be attacked, and {land} is free.</source>
      <translation>Szabad területet nem lehet megtámadni, {land} pedig szabad.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/war.py" />
      <source>Only an enemy land can be attacked, and {land} is the team's own.</source>
      <translation>Csak ellenséges terület támadható, {land} pedig a csapat sajátja.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/war.py" />
      <source>Castles are safe in this game, and {land} is one.</source>
      <translation>Ebben a játékban a várak védettek, {land} pedig vár.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/war.py" />
      <source>Attacks must be on different lands, and {land} is under attack.</source>
      <translation>Egy területet csak egy csapat támadhat, {land} pedig már támadás alatt áll.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/war.py" />
      <source>An attack must border the team's own lands, and {land} does not.</source>
      <translation>Csak szomszédos terület támadható, {land} pedig nem az.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/withdrawal.py" />
      <source>A team that is out cannot be withdrawn.</source>
      <translation>Kiesett csapatot nem lehet kivenni.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/withdrawal.py" />
      <source>That team is withdrawn already.</source>
      <translation>Ez a csapat már ki van véve.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/withdrawal.py" />
      <source>The last team in the game cannot be withdrawn.</source>
      <translation>Az utolsó csapatot nem lehet kivenni a játékból.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/withdrawal.py" />
      <source>A team that is out cannot rejoin.</source>
      <translation>Kiesett csapat nem térhet vissza.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/withdrawal.py" />
      <source>Only a withdrawn team can rejoin.</source>
      <translation>Csak kivett csapat térhet vissza.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/playtest.py" />
      <source>A playtest needs at least one game.</source>
      <translation>A próbához legalább egy játszma kell.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/playtest.py" />
      <source>This layout cannot be played: {message}.</source>
      <translation>Ez a pálya nem játszható: {message}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/record.py" />
      <source>This is no action of Escape. “do” is step, swap, place, shift, pass, draw or quiz; “to” and “from” are cells such as d4; and “right” is true or false.</source>
      <translation>Ez nem a Szökés lépése. A „do” értéke step, swap, place, shift, pass, draw vagy quiz; a „to” és a „from” mező, például d4; a „right” pedig true vagy false.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/record.py" />
      <source>A quiz needs “right”: true or false.</source>
      <translation>A quiz lépéshez „right” kell: true vagy false.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/record.py" />
      <source>The board has no cell “{name}”.</source>
      <translation>A táblán nincs „{name}” mező.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/record.py" />
      <source>“{key}” is missing.</source>
      <translation>Hiányzik: „{key}”.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>No question is being asked.</source>
      <translation>Most nincs feltett kérdés.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>The character moves first: a step or a swap.</source>
      <translation>Először a bábu jön: lépés vagy helycsere.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>Yellow's first turn has a second step, and no obstacle.</source>
      <translation>Sárga az első körében másodszor is léphet, de nem rak akadályt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>The character has moved: place, shift or pass.</source>
      <translation>A bábu már lépett: lerakás, áthelyezés vagy passz következik.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>The question comes first.</source>
      <translation>Előbb a kérdés jön.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>There is no obstacle left in the supply: shift one, or pass.</source>
      <translation>Elfogytak az akadályok: áthelyezni vagy passzolni lehet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>There is no obstacle on {cell} to shift.</source>
      <translation>{cell}: itt nincs áthelyezhető akadály.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>You may shift only your own obstacles.</source>
      <translation>Csak saját akadály helyezhető át.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>You must step or swap. Only a player with no step may pass.</source>
      <translation>Lépni vagy cserélni kell. Csak az passzolhat, aki nem tud lépni.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>Nothing enters a wall, and {name} is one.</source>
      <translation>Falra semmi sem kerülhet, {name} pedig fal.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>Tokens never share a cell, and {name} holds an obstacle.</source>
      <translation>{name}: ezen a mezőn már akadály áll.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>Tokens never share a cell, and {name} holds a character.</source>
      <translation>{name}: ezen a mezőn már bábu áll.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>A character moves one cell: {name} is out of reach.</source>
      <translation>A bábu egy mezőt lép: {name} túl messze van.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>A character moves one cell, and not diagonally: {name} is out of reach.</source>
      <translation>A bábu egy mezőt lép, és nem átlósan: {name} nem érhető el.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>You may swap only with an obstacle of your own colour.</source>
      <translation>Csak saját színű akadállyal lehet helyet cserélni.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>In this game no obstacle may be put on the finish.</source>
      <translation>Ebben a játékban a célra nem kerülhet akadály.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>A row holds at most {n} obstacles, and row {row} is full.</source>
      <translation>
        <numerusform>Egy sorban legfeljebb {n} akadály állhat, és ez a sor ({row}.) megtelt.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/quiz/record.py" />
      <source>a round has at least one question</source>
      <translation>egy fordulóban legalább egy kérdés van</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/quiz/referee.py" />
      <source>There is no team “{team}”.</source>
      <translation>Nincs „{team}” nevű csapat.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/records.py" />
      <source>This is no action of {game}: {error}.</source>
      <translation>{game}: nincs ilyen lépés: {error}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/scoring.py" />
      <source>A question needs a right answer.</source>
      <translation>A kérdéshez kell helyes válasz.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/scoring.py" />
      <source>A guess is a decimal number: {error}.</source>
      <translation>A tipp egy szám: {error}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/scoring.py" />
      <source>An answer is one letter, not “{text}”.</source>
      <translation>A válasz egyetlen betű, nem „{text}”.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/scoring.py" />
      <source>Only the teams that were asked may answer, and “{team}” was not.</source>
      <translation>Csak a megkérdezett csapatok válaszolhatnak, „{team}” pedig nincs köztük.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>it holds more than the limit of {limit:,} files</source>
      <translation>a megengedett {limit:,} fájlnál több van benne</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>it is damaged, or was not copied to its end</source>
      <translation>sérült, vagy nem másolódott át végig</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>it unpacks to more than the limit of {limit} MB</source>
      <translation>kicsomagolva nagyobb a megengedett {limit} MB-nál</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>it holds no “{name}”</source>
      <translation>nincs benne „{name}”</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>“{name}” is larger than the limit of {limit} MB</source>
      <translation>„{name}” nagyobb a megengedett {limit} MB-nál</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>it is protected by a password; save it without one</source>
      <translation>jelszó védi; mentse jelszó nélkül</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>it is packed in an unusual way; zip it again as an ordinary zip</source>
      <translation>szokatlan módon van tömörítve; tömörítse újra egyszerű zipként</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>it is damaged: “{filename}” cannot be unpacked</source>
      <translation>sérült: „{filename}” nem csomagolható ki</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>and {count} more problems</source>
      <translation>és még {count} hiba</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>{key}: expected text</source>
      <translation>{key}: ide szöveg kell</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>this is no {kind}: it should be keys with values</source>
      <translation>ez nem {kind}: kulcsokból és értékekből kellene állnia</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>the format is “{found}”, not “gm-studio/{kind}”</source>
      <translation>a formátum „{found}”, nem „gm-studio/{kind}”</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>the format's version is a whole number, not “{version}”</source>
      <translation>a formátum verziója egész szám, nem „{version}”</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>this {kind} is from a newer version of GM Studio</source>
      <translation>ez a fájl ({kind}) a GM Studio újabb verziójából való</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>“{key}” is missing</source>
      <translation>hiányzik: „{key}”</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>expected {wanted}</source>
      <translation>ide {wanted} kell</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>expected {wanted}, got {found}</source>
      <translation>ide {wanted} kell, de ez áll itt: {found}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>keys with values</source>
      <translation>kulcs–érték felsorolás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>a list</source>
      <translation>lista</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>text</source>
      <translation>szöveg</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>a whole number</source>
      <translation>egész szám</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>a number</source>
      <translation>szám</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>true or false</source>
      <translation>true vagy false</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>nothing</source>
      <translation>semmi</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>there is no key “{key}” here; did you mean “{near}”?</source>
      <translation>itt nincs „{key}” kulcs; erre gondolt: „{near}”?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>there is no key “{key}” here; use {keys}</source>
      <translation>itt nincs „{key}” kulcs; használható: {keys}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>it is read-only</source>
      <translation>csak olvasható</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>it seems to be open in another program. Close it there, and try again.</source>
      <translation>úgy tűnik, egy másik programban nyitva van. Zárja be ott, és próbálja újra.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>No such file or directory</source>
      <translation>Nincs ilyen fájl vagy mappa</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>Permission denied</source>
      <translation>Nincs hozzá jogosultság</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>Is a directory</source>
      <translation>Ez egy mappa</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>No space left on device</source>
      <translation>Megtelt a lemez</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>Read-only file system</source>
      <translation>A lemez írásvédett</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>{path}: cannot be read: {cause}</source>
      <translation>{path}: nem olvasható: {cause}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>{path}: is larger than the limit of {limit} MB</source>
      <translation>{path}: nagyobb a megengedett {limit} MB-nál</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>{path}:{line}: this is not UTF-8 text; save it as UTF-8</source>
      <translation>{path}:{line}: ez nem UTF-8 szöveg; mentse UTF-8 kódolással</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>{path}: cannot be written: {cause}</source>
      <translation>{path}: nem írható: {cause}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/games/conquest.py" />
      <source>the library has no map “{map}”</source>
      <translation>a könyvtárban nincs „{map}” térkép</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/games/escape.py" />
      <source>the library has no layout “{layout}”</source>
      <translation>a könyvtárban nincs „{layout}” pálya</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/games/escape.py" />
      <source>a game with a quiz_gate needs “packs”</source>
      <translation>a quiz_gate beállításhoz „packs” is kell</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/games/quiz.py" />
      <source>questions: expected “all”, or 1 to {limit}</source>
      <translation>questions: ide „all” vagy 1–{limit} kell</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/layout_file.py" />
      <source>column {number} of the grid: {message}</source>
      <translation>a rács {number}. oszlopa: {message}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/map_file.py" />
      <source>picture: expected the picture itself, in base64; is it cut short?</source>
      <translation>picture: ide maga a kép kell, base64 kódolással; talán csonka?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/atlas.py" />
      <source>The atlas lacks {name}; install GM Studio again.</source>
      <translation>Az atlaszból hiányzik: {name}; telepítse újra a GM Studiót.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/building.py" />
      <source>{title}: none of its areas is chosen as a land</source>
      <translation>{title}: egyik része sincs területnek kiválasztva</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/building.py" />
      <source>{title}: it has {count:,} lands, over the limit of {limit:,}; choose some of them</source>
      <translation>{title}: {count:,} területe van, a felső határ {limit:,}; válasszon közülük</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/features.py" />
      <source>it has too few points</source>
      <translation>túl kevés pontja van</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/features.py" />
      <source>its coordinates are damaged</source>
      <translation>a koordinátái sérültek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/features.py" />
      <source>it has more than the limit of {limit:,} points</source>
      <translation>a megengedett {limit:,} pontnál több van benne</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/features.py" />
      <source>it has more than the limit of {limit:,} shapes</source>
      <translation>a megengedett {limit:,} alakzatnál több van benne</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/features.py" />
      <source>this TopoJSON file has no list of arcs</source>
      <translation>ebből a TopoJSON-fájlból hiányzik az ívek listája</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/features.py" />
      <source>the transform of this TopoJSON file is damaged</source>
      <translation>a TopoJSON-fájl transzformációja sérült</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/kml.py" />
      <source>it only links to a map elsewhere, which is not fetched; export the map itself</source>
      <translation>csak hivatkozik egy térképre, amelyet a program nem tölt le; exportálja magát a térképet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/kml.py" />
      <source>Whole file</source>
      <translation>Teljes fájl</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/kml.py" />
      <source>it is a link, which is not followed</source>
      <translation>hivatkozás, amelyet a program nem követ</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/layers.py" />
      <source>one of {count} more</source>
      <translation>a további {count} egyike</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/layers.py" />
      <source>there is no layer “{wanted}”</source>
      <translation>nincs „{wanted}” réteg</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/layers.py" />
      <source>the file has no layers</source>
      <translation>a fájlban nincsenek rétegek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/layers.py" />
      <source>there is no field “{wanted}”</source>
      <translation>nincs „{wanted}” mező</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/layers.py" />
      <source>the file has no fields</source>
      <translation>a fájlban nincsenek mezők</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/layers.py" />
      <source>choose {choices}</source>
      <translation>választható: {choices}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/nodes.py" />
      <source>this is not laid out as GeoJSON or TopoJSON: {error}</source>
      <translation>ez nem GeoJSON vagy TopoJSON szerkezetű: {error}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/nodes.py" />
      <source>the file ends too early; it may be only partly copied</source>
      <translation>a fájl túl korán véget ér; talán csak részben másolódott át</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/nodes.py" />
      <source>the JSON is damaged at line {line}, column {column}</source>
      <translation>a JSON sérült: {line}. sor, {column}. oszlop</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/nodes.py" />
      <source>it is nested more deeply than the limit of {limit} levels</source>
      <translation>a megengedett {limit} szintnél mélyebben egymásba ágyazott</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/regions.py" />
      <source>none of its areas can be used ({name}: {fault})</source>
      <translation>egyik területe sem használható ({name}: {fault})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/regions.py" />
      <source>it only repeats other lands</source>
      <translation>csak más területeket ismétel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/regions.py" />
      <source>shape {number}</source>
      <translation>{number}. alakzat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/regions.py" />
      <source>it has points that are not on the globe</source>
      <translation>vannak pontjai, amelyek nincsenek a földgömbön</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/regions.py" />
      <source>its outline encloses nothing</source>
      <translation>a körvonala nem zár körül semmit</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/regions.py" />
      <source>it has no areas to make lands of; points and lines will not do</source>
      <translation>nincs benne területnek való alakzat; a pont és a vonal nem elég</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/shapefiles.py" />
      <source>“{name}” is damaged</source>
      <translation>„{name}” sérült</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/shapefiles.py" />
      <source>Shapefile</source>
      <translation>Shapefile</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/shapefiles.py" />
      <source>it has no areas</source>
      <translation>nincs benne terület</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/shapefiles.py" />
      <source>it is missing, so the lands have no names</source>
      <translation>hiányzik, ezért a területeknek nincs nevük</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/shapefiles.py" />
      <source>it is damaged or belongs to another map, so the lands have no names</source>
      <translation>sérült vagy másik térképé, ezért a területeknek nincs nevük</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/shapefiles.py" />
      <source>its encoding was guessed as {guess}; check the names</source>
      <translation>a kódolása valószínűleg {guess}; ellenőrizze a neveket</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/shapefiles.py" />
      <source>it cannot be applied, so the coordinates are taken as they are</source>
      <translation>nem alkalmazható, ezért a koordináták változatlanok maradnak</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/__init__.py" />
      <source>no closed areas were found in the picture: each land needs an unbroken outline or a colour of its own</source>
      <translation>a képen nincs zárt terület: mindegyiknek folytonos körvonal vagy saját szín kell</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/__init__.py" />
      <source>Picture</source>
      <translation>Kép</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/__init__.py" />
      <source>too small for a land</source>
      <translation>túl kicsi területnek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/__init__.py" />
      <source>taken for a legend</source>
      <translation>jelmagyarázatnak tűnt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/opening.py" />
      <source>the picture is {width} × {height} pixels, and each side must be from {least} to {limit:,}</source>
      <translation>a kép {width} × {height} képpontos, de az oldalai {least} és {limit:,} közöttiek lehetnek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/opening.py" />
      <source>the picture is damaged or cut short</source>
      <translation>a kép sérült vagy csonka</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/patches.py" />
      <source>the picture is blank</source>
      <translation>a kép üres</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/patches.py" />
      <source>the picture looks like a photo or a shaded map: lands can be found only in an outline map or one in flat colours</source>
      <translation>a kép fotónak vagy árnyalt térképnek tűnik: területek csak vaktérképen vagy egyszínű foltokból álló térképen ismerhetők fel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/reading.py" />
      <source>points and lines make no lands</source>
      <translation>pontból és vonalból nem lesz terület</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/formats/maps/reading.py" />
      <source>{n} shapes</source>
      <translation>
        <numerusform>{n} alakzat</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/recognise.py" />
      <source>is larger than the limit of {limit} MB</source>
      <translation>nagyobb a megengedett {limit} MB-nál</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/recognise.py" />
      <source>this is only one part of a shapefile; zip the .shp together with the .dbf, .shx, .prj and .cpg beside it, and open the zip</source>
      <translation>ez csak egy shapefile része; tömörítse a .shp-t a mellette lévő .dbf, .shx, .prj és .cpg fájllal, és a zipet nyissa meg</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/recognise.py" />
      <source>this zip holds no shapefile (.shp) and no KML</source>
      <translation>ebben a zipben nincs sem shapefile (.shp), sem KML</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/recognise.py" />
      <source>this is not a map in GeoJSON, TopoJSON, KML, KMZ, SVG, PNG or JPEG, nor a shapefile</source>
      <translation>ez nem GeoJSON, TopoJSON, KML, KMZ, SVG, PNG vagy JPEG térkép, és nem is shapefile</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/recognise.py" />
      <source>its KML unpacks to more than the limit of {limit} MB</source>
      <translation>a KML kicsomagolva nagyobb a megengedett {limit} MB-nál</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>its shapes are too tangled to be told apart</source>
      <translation>az alakzatai túl kuszák a szétválasztáshoz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>a shape with no name</source>
      <translation>névtelen alakzat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>it cannot be repaired</source>
      <translation>nem javítható</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>SVG drawing</source>
      <translation>SVG-rajz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>none of its shapes can be used ({name}: {fault})</source>
      <translation>egyik alakzata sem használható ({name}: {fault})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>it only holds a picture; open the picture itself, as PNG or JPEG</source>
      <translation>csak egy kép van benne; nyissa meg magát a képet PNG-ként vagy JPEG-ként</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>it has no areas, only lines or text</source>
      <translation>nincs benne terület, csak vonal vagy szöveg</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>Whole drawing</source>
      <translation>Teljes rajz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>Group {number}</source>
      <translation>{number}. csoport</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>it lies off the page</source>
      <translation>az oldalon kívül esik</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>text on the map</source>
      <translation>a térkép feliratai</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/document.py" />
      <source>it is XML, but not an SVG drawing</source>
      <translation>ez XML, de nem SVG-rajz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/document.py" />
      <source>it is compressed, and damaged</source>
      <translation>tömörített és sérült</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/document.py" />
      <source>the drawing is larger than {limit} MB</source>
      <translation>a rajz nagyobb {limit} MB-nál</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/drawing.py" />
      <source>its numbers make no shape</source>
      <translation>a számai nem adnak ki alakzatot</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/drawing.py" />
      <source>&lt;{tag}&gt;, element {element}</source>
      <translation>&lt;{tag}&gt;, {element}. elem</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/drawing.py" />
      <source>it encloses no area</source>
      <translation>nem zár körül területet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/drawing.py" />
      <source>it has more than {limit:,} shapes</source>
      <translation>több mint {limit:,} alakzat van benne</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/drawing.py" />
      <source>its coordinates are out of range</source>
      <translation>a koordinátái tartományon kívüliek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/drawing.py" />
      <source>its transform cannot be read</source>
      <translation>a transzformációja nem olvasható</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/expansion.py" />
      <source>its copies of copies (“use”) make too large a drawing</source>
      <translation>a másolatok másolataitól („use”) túl nagy a rajz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/expansion.py" />
      <source>its copies (“use”) are nested more than {limit} levels deep</source>
      <translation>a másolatai („use”) több mint {limit} szint mélyek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/expansion.py" />
      <source>it has more than {limit:,} points</source>
      <translation>több mint {limit:,} pontja van</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/filling.py" />
      <source>its outline is too tangled</source>
      <translation>a körvonala túl kusza</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/overlaps.py" />
      <source>over {limit:,} pairs of its shapes lie on one another</source>
      <translation>több mint {limit:,} alakzatpárja fedi egymást</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/overlaps.py" />
      <source>other lands are painted over it</source>
      <translation>más területek takarják</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>taken for a line</source>
      <translation>vonalnak tűnik</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>hidden in the drawing</source>
      <translation>rejtett a rajzban</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>taken for a marker</source>
      <translation>jelölőnek tűnik</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>named like decoration</source>
      <translation>a neve szerint díszítés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>a copy of another shape</source>
      <translation>másik alakzat másolata</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>taken for a background</source>
      <translation>háttérnek tűnik</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>named like scenery</source>
      <translation>a neve szerint díszlet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>shown a second time</source>
      <translation>másodszor szerepel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>nameless among named lands</source>
      <translation>névtelen a megnevezettek között</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>taken for water</source>
      <translation>víznek tűnik</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>cut off by the page's edge</source>
      <translation>levágja az oldal széle</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/styles.py" />
      <source>its style sheet has too many rules for so many shapes</source>
      <translation>a stíluslapján túl sok a szabály ennyi alakzathoz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/xml_tree.py" />
      <source>its XML entity “{name}” refers to something that is not read</source>
      <translation>az egyik XML-entitás („{name}”) be nem olvasott tartalomra hivatkozik</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/xml_tree.py" />
      <source>its XML entity “{name}” could swell beyond any sensible size</source>
      <translation>az egyik XML-entitás („{name}”) túl nagyra duzzadhat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/own_file.py" />
      <source>this is no pack, map, layout or session of GM Studio</source>
      <translation>ez nem GM Studio-csomag, -térkép, -pálya vagy -játékterv</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/own_file.py" />
      <source>there is no file “{name}”</source>
      <translation>nincs „{name}” fájl</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/own_file.py" />
      <source>two packs have the id “{id}”; give each an “id:” of its own</source>
      <translation>két csomagnak is „{id}” az azonosítója; adjon mindkettőnek saját „id:” értéket</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/own_file.py" />
      <source>the library has no pack “{name}”</source>
      <translation>a könyvtárban nincs „{name}” csomag</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>this is a sound; put it under “sound:”</source>
      <translation>ez hang; a „sound:” alá írja</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>two questions have the id “{id}”</source>
      <translation>két kérdésnek is „{id}” az azonosítója</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>a pack needs a list of questions under “questions:”</source>
      <translation>a csomagban a „questions:” alatt kell felsorolni a kérdéseket</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>a file holds at most {limit:,} questions</source>
      <translation>egy fájlban legfeljebb {limit:,} kérdés lehet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>“{key}” is ignored: it needs “version: {needed}”</source>
      <translation>„{key}” kimarad: „version: {needed}” kell hozzá</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>“{key}” is ignored: it needs a sound or a video</source>
      <translation>„{key}” kimarad: hang vagy videó kell hozzá</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>“{key}” is ignored: it needs {kinds}</source>
      <translation>„{key}” kimarad: ez kell hozzá: {kinds}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>there is no key “{key}” here; did you mean “options”?</source>
      <translation>itt nincs „{key}” kulcs; erre gondolt: „options”?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_source.py" />
      <source>the pack holds no such file</source>
      <translation>a csomagban nincs ilyen fájl</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_source.py" />
      <source>it holds more than one pack; zip each by itself</source>
      <translation>több csomag van benne; tömörítse őket külön</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_source.py" />
      <source>a picture must be within the pack's own folder</source>
      <translation>a képnek a csomag saját mappájában kell lennie</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_source.py" />
      <source>the file may not be read</source>
      <translation>a fájl olvasása nem engedélyezett</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_source.py" />
      <source>there is no such file beside the pack</source>
      <translation>a csomag mellett nincs ilyen fájl</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/collector.py" />
      <source>the option that is marked as right is empty</source>
      <translation>a helyesnek jelölt opció üres</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/collector.py" />
      <source>all of its options are the same</source>
      <translation>minden opciója ugyanaz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/collector.py" />
      <source>it has no options, and its answer is not a number</source>
      <translation>nincsenek opciói, és a válasza nem szám</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>it is locked with a password; save a copy without one</source>
      <translation>jelszó védi; mentsen róla jelszó nélküli másolatot</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>Impress slides</source>
      <translation>Impress-diák</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>Writer document</source>
      <translation>Writer-dokumentum</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>slide {number}</source>
      <translation>{number}. dia</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>table {number}</source>
      <translation>{number}. táblázat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>a picture that is anchored to its page</source>
      <translation>oldalhoz horgonyzott kép</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>paragraph {number}</source>
      <translation>{number}. bekezdés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>a line over its letters</source>
      <translation>felülvonás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>a drop-down list</source>
      <translation>legördülő lista</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>an embedded object</source>
      <translation>beágyazott objektum</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>the cropping of a picture, which is shown whole</source>
      <translation>egy kép levágása (egészben látszik)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>a drawing</source>
      <translation>rajz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>a form field</source>
      <translation>űrlapmező</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/office_package.py" />
      <source>a picture that is not in the file</source>
      <translation>a fájlból hiányzó kép</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/paragraph_builder.py" />
      <source>it holds more than the limit of {limit:,} pictures, or {size} MB of them</source>
      <translation>a megengedett {limit:,} képnél vagy {size} MB képnél több van benne</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/paragraph_builder.py" />
      <source>a sign of a special font</source>
      <translation>különleges betűtípus jele</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/paragraph_builder.py" />
      <source>an equation that cannot be shown</source>
      <translation>nem megjeleníthető egyenlet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/paragraph_builder.py" />
      <source>a picture that cannot be shown</source>
      <translation>nem megjeleníthető kép</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/paragraph_builder.py" />
      <source>a picture in EMF or WMF form</source>
      <translation>EMF vagy WMF formátumú kép</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>this PDF is damaged, or was not copied to its end</source>
      <translation>ez a PDF sérült, vagy nem másolódott át végig</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>this PDF is a scan, or holds only pictures, with no text to read; use the file that it was made from, or type the questions</source>
      <translation>ez a PDF szkennelt, vagy csak képek vannak benne, olvasható szöveg nélkül; használja az eredeti fájlt, vagy gépelje be a kérdéseket</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>PDF</source>
      <translation>PDF</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>it has more than the limit of {limit} pages</source>
      <translation>a megengedett {limit} oldalnál hosszabb</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>it has more than {limit:,} characters</source>
      <translation>több mint {limit:,} karakter van benne</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>the look of a scanned page, whose text may be misread</source>
      <translation>egy szkennelt oldal képe (a szövege hibás lehet)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>a page without text</source>
      <translation>szöveg nélküli oldal</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>slanted text</source>
      <translation>ferde szöveg</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>a note or a form field</source>
      <translation>jegyzet vagy űrlapmező</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>a small picture within the line, perhaps a formula</source>
      <translation>kis kép a sorban, talán képlet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>page {page}, line {line}</source>
      <translation>{page}. oldal, {line}. sor</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>mathematics, which a PDF does not keep whole</source>
      <translation>matematikai jelölés, amelyet a PDF nem őriz meg épen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf_page.py" />
      <source>a page has more than {limit:,} characters</source>
      <translation>az egyik oldalon több mint {limit:,} karakter van</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf_page.py" />
      <source>a page has more than {limit:,} objects, or they are over {depth} levels deep</source>
      <translation>az egyik oldalon több mint {limit:,} objektum van, vagy {depth} szintnél mélyebbek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pptx.py" />
      <source>PowerPoint slides</source>
      <translation>PowerPoint-diák</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pptx.py" />
      <source>it is damaged: the slide is missing</source>
      <translation>sérült: a dia hiányzik</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pptx.py" />
      <source>a chart</source>
      <translation>diagram</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pptx.py" />
      <source>a sound or a film</source>
      <translation>hang vagy film</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/slides.py" />
      <source>it has more than the limit of {limit:,} slides</source>
      <translation>a megengedett {limit:,} diánál több van benne</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/text.py" />
      <source>line {number}</source>
      <translation>{number}. sor</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/text.py" />
      <source>a picture that is in another file</source>
      <translation>másik fájlban lévő kép</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/word.py" />
      <source>it is damaged: its text is missing</source>
      <translation>sérült: a szövege hiányzik</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/word.py" />
      <source>Word document</source>
      <translation>Word-dokumentum</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/word.py" />
      <source>an embedded document</source>
      <translation>beágyazott dokumentum</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/word.py" />
      <source>an equation of MathType or of Word's old editor</source>
      <translation>MathType-egyenlet vagy a Word régi szerkesztőjének egyenlete</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/word.py" />
      <source>a field that Word works out, such as an old equation</source>
      <translation>a Word által számított mező, például régi egyenlet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/corrections.py" />
      <source>your choice</source>
      <translation>az Ön választása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/drafts.py" />
      <source>it has more than the limit of {limit:,} lines</source>
      <translation>a megengedett {limit:,} sornál hosszabb</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/drafts.py" />
      <source>marked as right in the file</source>
      <translation>a fájlban helyesnek jelölve</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/drafts.py" />
      <source>it is a short-answer question, with no options</source>
      <translation>rövid válaszos kérdés, opciók nélkül</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/drafts.py" />
      <source>the mark in “{answer}” may be for decimals or thousands</source>
      <translation>„{answer}”: a jel tizedesjel és ezreselválasztó is lehet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Unicode (UTF-8)</source>
      <translation>Unicode (UTF-8)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Unicode (UTF-16)</source>
      <translation>Unicode (UTF-16)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Unicode (UTF-16, little-endian)</source>
      <translation>Unicode (UTF-16, little-endian)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Unicode (UTF-16, big-endian)</source>
      <translation>Unicode (UTF-16, big-endian)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Unicode (UTF-32)</source>
      <translation>Unicode (UTF-32)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Western European (Windows)</source>
      <translation>Nyugat-európai (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Western European (Mac)</source>
      <translation>Nyugat-európai (Mac)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Western European (DOS)</source>
      <translation>Nyugat-európai (DOS)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Central European (Windows)</source>
      <translation>Közép-európai (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Central European (ISO)</source>
      <translation>Közép-európai (ISO)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Central European (Mac)</source>
      <translation>Közép-európai (Mac)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Central European (DOS)</source>
      <translation>Közép-európai (DOS)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Cyrillic (Windows)</source>
      <translation>Cirill (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Russian (KOI8)</source>
      <translation>Orosz (KOI8)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Ukrainian (KOI8)</source>
      <translation>Ukrán (KOI8)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Cyrillic (Mac)</source>
      <translation>Cirill (Mac)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Cyrillic (DOS)</source>
      <translation>Cirill (DOS)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Greek (Windows)</source>
      <translation>Görög (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Greek (ISO)</source>
      <translation>Görög (ISO)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Turkish (Windows)</source>
      <translation>Török (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Hebrew (Windows)</source>
      <translation>Héber (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Arabic (Windows)</source>
      <translation>Arab (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Baltic (Windows)</source>
      <translation>Balti (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Vietnamese (Windows)</source>
      <translation>Vietnámi (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Thai (Windows)</source>
      <translation>Thai (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Japanese (Shift JIS)</source>
      <translation>Japán (Shift JIS)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Japanese (EUC)</source>
      <translation>Japán (EUC)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Simplified Chinese (GB)</source>
      <translation>Egyszerűsített kínai (GB)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Traditional Chinese (Big5)</source>
      <translation>Hagyományos kínai (Big5)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Korean (Windows)</source>
      <translation>Koreai (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>“{encoding}” is not the name of a text encoding</source>
      <translation>„{encoding}” nem karakterkódolás neve</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>this is not text, a spreadsheet or a document that holds questions</source>
      <translation>ez nem kérdéseket tartalmazó szöveg, táblázat vagy dokumentum</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>The file does not say how its letters are stored; it was read as {name}.</source>
      <translation>A fájl nem adja meg a kódolását; így lett beolvasva: {name}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>GM Studio pack, one file with its pictures</source>
      <translation>GM Studio-csomag, egy fájl a képekkel együtt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>GM Studio pack as text</source>
      <translation>GM Studio-csomag szövegként</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>Excel spreadsheet</source>
      <translation>Excel-táblázat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>CSV table</source>
      <translation>CSV-táblázat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>Moodle GIFT</source>
      <translation>Moodle GIFT</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>{path}: the name must end in {choices}</source>
      <translation>{path}: a név vége ez lehet: {choices}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>{path}: the pack has no finished question to write</source>
      <translation>{path}: a csomagban nincs kiírható, kész kérdés</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>{n} unfinished questions</source>
      <translation>
        <numerusform>{n} befejezetlen kérdés</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>the pictures</source>
      <translation>a képek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>the sounds and videos</source>
      <translation>a hangok és videók</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>description</source>
      <translation>leírás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>authors</source>
      <translation>szerzők</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>licence</source>
      <translation>licenc</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>language</source>
      <translation>nyelv</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>version</source>
      <translation>verzió</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>the pack's {parts}</source>
      <translation>a csomag adatai ({parts})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>This file leaves out {parts}.</source>
      <translation>Ebből a fájlból kimarad: {parts}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>the pack is larger than the {limit} MB that can be read back; split it</source>
      <translation>a csomag nagyobb a visszaolvasható {limit} MB-nál; ossza részekre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>{path}: the clip of “{text}” is missing</source>
      <translation>{path}: hiányzik a klip ehhez: „{text}”</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>{path}: the picture of “{text}” is missing</source>
      <translation>{path}: hiányzik a kép ehhez: „{text}”</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>{folder}: cannot be written: {cause}</source>
      <translation>{folder}: nem írható: {cause}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/file_numbers.py" />
      <source>The file does not show whether the mark in {number} stands before decimals or thousands.</source>
      <translation>{number}: a fájlból nem derül ki, hogy a jel tizedesjel vagy ezreselválasztó.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/file_numbers.py" />
      <source>Decimals follow a point: {number} is {value}</source>
      <translation>Tizedespont: {number} értéke {value}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/file_numbers.py" />
      <source>Decimals follow a comma: {number} is {value}</source>
      <translation>Tizedesvessző: {number} értéke {value}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>the file does not settle which option is right</source>
      <translation>a fájlból nem dönthető el, melyik opció a helyes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>more than one option is marked as right</source>
      <translation>több opció is helyesnek van jelölve</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>no answer is marked as right</source>
      <translation>egyik válasz sincs helyesnek jelölve</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>one option is marked as right, and its answer names another</source>
      <translation>más opció van helyesnek jelölve, mint amit a válasz megnevez</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>Nothing in the file says which option is right.</source>
      <translation>A fájlban semmi sem jelzi, melyik opció a helyes.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>An answer may be the right option's own text, or its place among the options.</source>
      <translation>A válasz a helyes opció szövege és a sorszáma is lehet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>The file does not show whether its answers count the options from 0 or from 1.</source>
      <translation>A fájlból nem derül ki, hogy a válaszok 0-tól vagy 1-től számozzák az opciókat.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>its answer “{answer}” may name one option or another</source>
      <translation>a válasza („{answer}”) többféle opciót is jelenthet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>its answer “{answer}” names more than one option</source>
      <translation>a válasza („{answer}”) több opciót nevez meg</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>its answer “{answer}” does not name one of its options</source>
      <translation>a válasza („{answer}”) egyik opciót sem nevezi meg</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>The answer is the right option's own text</source>
      <translation>A válasz a helyes opció szövege</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>The answer is a letter, and A is the first option</source>
      <translation>A válasz betű, és A az első opció</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>The answer is a number, and 1 is the first option</source>
      <translation>A válasz szám, és 1 az első opció</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>The answer is a number, and 0 is the first option</source>
      <translation>A válasz szám, és 0 az első opció</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>The first option is always the right one</source>
      <translation>Mindig az első opció a helyes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>The last option is always the right one</source>
      <translation>Mindig az utolsó opció a helyes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/markup.py" />
      <source>a drawing or an embedded page is left out</source>
      <translation>egy rajz vagy beágyazott oldal kimarad</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/markup.py" />
      <source>its table has become lines of text</source>
      <translation>a táblázatából szövegsorok lettek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/markup.py" />
      <source>its underlining is lost</source>
      <translation>az aláhúzása elvész</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/markup.py" />
      <source>its struck text is left out</source>
      <translation>az áthúzott szövege kimarad</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/markup.py" />
      <source>a formula could not be read</source>
      <translation>egy képlet nem olvasható</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/markup.py" />
      <source>of its languages, only the first is kept</source>
      <translation>a nyelvei közül csak az első marad meg</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/markup.py" />
      <source>“{name}” is not in the file, or is of a kind that cannot be shown</source>
      <translation>„{name}” nincs a fájlban, vagy nem jeleníthető meg</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>only its first picture is kept</source>
      <translation>csak az első képe marad meg</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>its options are pictures, or empty</source>
      <translation>az opciói képek vagy üresek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>Moodle takes any text for the star in its answer</source>
      <translation>a Moodle a válaszban lévő csillag helyén bármit elfogad</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>its tolerance is not a number, and is left out</source>
      <translation>a tűrése nem szám, ezért kimarad</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>it has several right numbers, and only the first is kept</source>
      <translation>több helyes száma van, csak az első marad meg</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>it is an essay question, which has no right answer</source>
      <translation>esszékérdés, nincs helyes válasza</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>it is a matching question, which the games cannot ask</source>
      <translation>párosítós kérdés, a játékokban nem tehető fel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>it is only a text, with no answers</source>
      <translation>csak szöveg, válaszok nélkül</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>it is a text with gaps to fill, which the games cannot ask</source>
      <translation>kiegészítendő szöveg, a játékokban nem tehető fel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/gift.py" />
      <source>its answers need one {{ before them and one }} after them</source>
      <translation>a válaszai elé egy {{, utánuk egy }} kell</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/gift_writing.py" />
      <source>the questions' own seconds</source>
      <translation>a kérdések saját ideje</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/gift_writing.py" />
      <source>the form of fractions and percentages (they become decimals)</source>
      <translation>a törtek és százalékok alakja (tizedes törtek lesznek)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/gift_writing.py" />
      <source>the exact “-&gt;” of a worded answer (Moodle needs a star within it)</source>
      <translation>a szöveges válasz pontos „-&gt;” jele (a Moodle-ben csillag kell bele)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/xml_export.py" />
      <source>this XML is no question bank of Moodle; export it as “Moodle XML”</source>
      <translation>ez az XML nem Moodle-kérdésbank; exportálja „Moodle XML” formátumban</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/xml_export.py" />
      <source>question {number}</source>
      <translation>{number}. kérdés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/xml_export.py" />
      <source>the pictures in its options are left out</source>
      <translation>az opcióiban lévő képek kimaradnak</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/xml_export.py" />
      <source>the games cannot ask Moodle's “{kind}” questions</source>
      <translation>a Moodle „{kind}” kérdései a játékokban nem tehetők fel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/offers.py" />
      <source>wrong options from other answers</source>
      <translation>rossz opciók más válaszokból</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/offers.py" />
      <source>the file has too few other answers to make its wrong options of</source>
      <translation>a fájlban túl kevés más válasz van a rossz opciókhoz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/own_pack.py" />
      <source>GM Studio pack</source>
      <translation>GM Studio-csomag</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/__init__.py" />
      <source>a text is longer than the limit of {limit:,} characters</source>
      <translation>egy szöveg hosszabb a megengedett {limit:,} karakternél</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/__init__.py" />
      <source>the file can be read in two ways, which give it different keys</source>
      <translation>a fájl kétféleképp olvasható, és ezek más megoldást adnak</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/answers_within.py" />
      <source>the answer that stands with it</source>
      <translation>a mellette álló válasz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/answers_within.py" />
      <source>the letter in its brackets</source>
      <translation>a zárójelben álló betű</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>It may be two questions that ran together.</source>
      <translation>Lehet, hogy két kérdés folyt össze.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>its answer may be that of another question</source>
      <translation>a válasza talán másik kérdésé</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>One of its options may be missing.</source>
      <translation>Talán hiányzik az egyik opciója.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>its answer counts options, and one of them may be missing</source>
      <translation>a válasza sorszám, és talán hiányzik az egyik opció</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>Its last option may be no option.</source>
      <translation>Az utolsó opciója talán nem is opció.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>It asks for several options, and only one is right.</source>
      <translation>Több opciót kér, de csak egy helyes.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>A number in one of its options may be a page's number.</source>
      <translation>Az egyik opcióban lévő szám talán oldalszám.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>what tells its options apart could not be read</source>
      <translation>nem olvasható, miben különböznek az opciói</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>its answer may be the first of its options</source>
      <translation>a válasza talán az első opciója</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>its answer is a letter, and its options were not found</source>
      <translation>a válasza betű, de az opciói nincsenek meg</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>It has no text of its own, and took that of a line above.</source>
      <translation>Nincs saját szövege, egy fenti sorét kapta meg.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>It may need the passage, table or picture that stands above it.</source>
      <translation>Talán kell hozzá a fölötte álló szöveg, táblázat vagy kép.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>Left out: {what}.</source>
      <translation>Kimaradt: {what}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>One of its options is empty, and was left out.</source>
      <translation>Az egyik opciója üres, ezért kimaradt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>it has several answer lines, which may be its options</source>
      <translation>több válaszsora van, talán ezek az opciói</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>it has two answer lines</source>
      <translation>két válaszsora van</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>its answer line and the answer key differ</source>
      <translation>a válaszsora eltér a megoldókulcstól</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>a further picture</source>
      <translation>további kép</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/flattening.py" />
      <source>the layout of a table</source>
      <translation>egy táblázat elrendezése</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/key_sections.py" />
      <source>the file's answer key</source>
      <translation>a fájl megoldókulcsa</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/labelled.py" />
      <source>its answer line</source>
      <translation>a válaszsora</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/leftovers.py" />
      <source>its answer may go on in the line below</source>
      <translation>a válasza talán a következő sorban folytatódik</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>two of its options are marked, each in another way</source>
      <translation>két opciója is meg van jelölve, más-más módon</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>your mark</source>
      <translation>az Ön jelölése</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>one option is set differently, but most questions have no such mark</source>
      <translation>egy opció formázása eltér, de a legtöbb kérdésben nincs ilyen jelölés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>one option is red, and the file's right ones are green</source>
      <translation>egy opció piros, a fájlban pedig a helyesek zöldek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>A second option may be marked too.</source>
      <translation>Talán egy másik opció is meg van jelölve.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>marked with {sign} in the document</source>
      <translation>{sign} jelöli a dokumentumban</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>bold in the document</source>
      <translation>félkövér a dokumentumban</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>italic in the document</source>
      <translation>dőlt a dokumentumban</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>underlined in the document</source>
      <translation>aláhúzott a dokumentumban</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>highlighted in the document</source>
      <translation>kiemelt a dokumentumban</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>coloured in the document</source>
      <translation>színes a dokumentumban</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>set differently in the document</source>
      <translation>eltérő formázású a dokumentumban</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/witnesses.py" />
      <source>the answer key has more or fewer entries than there are questions</source>
      <translation>a megoldókulcsban több vagy kevesebb tétel van, mint ahány kérdés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/witnesses.py" />
      <source>the file calls its answer wrong</source>
      <translation>a fájl hibásnak mondja a válaszát</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/witnesses.py" />
      <source>its answer's letter and words do not name the same option</source>
      <translation>a válasz betűje és szövege más-más opciót jelöl</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/witnesses.py" />
      <source>the file's answers do not fit its questions in other places</source>
      <translation>a fájl válaszai máshol sem illenek a kérdésekhez</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/witnesses.py" />
      <source>The key's numbers are not those of the questions.</source>
      <translation>A megoldókulcs sorszámai nem egyeznek a kérdésekéivel.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/wording.py" />
      <source>the letter in its blank</source>
      <translation>a kihagyott helyre írt betű</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>The pasted text</source>
      <translation>A beillesztett szöveg</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>it is larger than the limit of {limit} MB</source>
      <translation>nagyobb a megengedett {limit} MB-nál</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>nothing in it looks like a question. Give each question a row of a spreadsheet, or type it with its options below it as “A) …” and “B) …”, and then a line such as “Answer: B”</source>
      <translation>semmi sem tűnik benne kérdésnek. Írjon minden kérdést egy táblázat külön sorába, vagy gépelje alá az opciókat így: „A) …”, „B) …”, majd egy ilyen sort: „Válasz: B”</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this zip is no file of questions; if it holds such files, unpack it</source>
      <translation>ez a zip nem kérdésfájl; ha ilyenek vannak benne, csomagolja ki</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>This GIFT document's pictures and objects are left out; it may need one.</source>
      <translation>A GIFT-dokumentum képei és objektumai kimaradnak; lehet, hogy kellene valamelyik.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is an old Word document; save it as .docx, or copy the questions from it and paste them</source>
      <translation>ez régi Word-dokumentum; mentse .docx formátumban, vagy másolja ki és illessze be a kérdéseket</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is an old PowerPoint presentation; save it as .pptx</source>
      <translation>ez régi PowerPoint-bemutató; mentse .pptx formátumban</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>it is empty</source>
      <translation>üres</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a web page; copy the questions from it and paste them</source>
      <translation>ez weboldal; másolja ki és illessze be a kérdéseket</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a drawing; export it as a PDF</source>
      <translation>ez rajz; exportálja PDF-be</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is an e-book; copy the questions from it and paste them</source>
      <translation>ez e-könyv; másolja ki és illessze be a kérdéseket</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a binary Excel workbook; save it as .xlsx</source>
      <translation>ez bináris Excel-munkafüzet; mentse .xlsx formátumban</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a Keynote file; export it as .pptx</source>
      <translation>ez Keynote-fájl; exportálja .pptx formátumba</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a Pages or Numbers file; export it as .docx or .xlsx</source>
      <translation>ez Pages- vagy Numbers-fájl; exportálja .docx vagy .xlsx formátumba</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a Moodle backup; export its questions as Moodle XML</source>
      <translation>ez Moodle-mentés; exportálja a kérdéseit Moodle XML formátumba</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a picture; to show it with a question, drop it on that question in the editor</source>
      <translation>ez kép; ha kérdéshez szánja, húzza a kérdésre a szerkesztőben</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a Rich Text document; save it as .docx, or copy the questions from it and paste them</source>
      <translation>ez RTF-dokumentum; mentse .docx formátumban, vagy másolja ki és illessze be a kérdéseket</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a sound or a video; drop it on its question in the editor</source>
      <translation>ez hang vagy videó; húzza a kérdésére a szerkesztőben</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a database; if it is Anki's, export a deck from Anki as .apkg</source>
      <translation>ez adatbázis; ha az Ankié, exportálja a paklit .apkg formátumba</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is an archive; unpack it, and import what it holds</source>
      <translation>ez tömörített fájl; csomagolja ki, és a tartalmát importálja</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/safe_xml.py" />
      <source>its XML declares entities, which are not read; export it again</source>
      <translation>az XML entitásokat deklarál, ezeket a program nem olvassa; exportálja újra</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki.py" />
      <source>card {number}</source>
      <translation>{number}. kártya</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki.py" />
      <source>it is longer than the limit of {limit:,} characters</source>
      <translation>hosszabb a megengedett {limit:,} karakternél</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki.py" />
      <source>Anki draws this card with a script, so check its answer</source>
      <translation>az Anki szkripttel rajzolja ezt a kártyát, ellenőrizze a választ</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki.py" />
      <source>the card's gap</source>
      <translation>a kártya kihagyott része</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki.py" />
      <source>the card's field “{name}”</source>
      <translation>a kártya „{name}” mezője</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki.py" />
      <source>its back has several fields, and the first is the answer</source>
      <translation>a hátoldalán több mező van, az első a válasz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki.py" />
      <source>it hides a part of a picture, which the games cannot</source>
      <translation>egy kép részét takarja el, ezt a játékok nem tudják</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki_collection.py" />
      <source>this Anki deck cannot be read; in Anki, export it again with “Support older Anki versions” ticked, or as “Notes in Plain Text”</source>
      <translation>ez az Anki-pakli nem olvasható; exportálja újra az Ankiból a régebbi verziók támogatásával („Support older Anki versions”) vagy egyszerű szövegként („Notes in Plain Text”)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/asking.py" />
      <source>a clip that goes with its answer is left out</source>
      <translation>a válaszához tartozó klip kimarad</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/asking.py" />
      <source>only its first picture and its first clip are kept</source>
      <translation>csak az első képe és az első klipje marad meg</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/asking.py" />
      <source>one of its options cannot be shown</source>
      <translation>az egyik opciója nem jeleníthető meg</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/asking.py" />
      <source>What is this?</source>
      <translation>Mi ez?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/asking.py" />
      <source>an option keeps one picture, and no clip</source>
      <translation>egy opcióhoz egy kép marad meg, klip nem</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/h5p.py" />
      <source>the games cannot ask “{kind}” questions</source>
      <translation>„{kind}” típusú kérdés a játékokban nem tehető fel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/h5p.py" />
      <source>its JSON is nested more than {limit} levels deep</source>
      <translation>a JSON több mint {limit} szint mély</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/h5p.py" />
      <source>H5P puts the right option first</source>
      <translation>a H5P a helyes opciót teszi előre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/h5p.py" />
      <source>the back of the card</source>
      <translation>a kártya hátoldala</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/qti.py" />
      <source>this course package holds no quiz; export the quiz as QTI 1.2 or 2.1</source>
      <translation>ebben a kurzuscsomagban nincs kvíz; exportálja a kvízt QTI 1.2 vagy 2.1 formátumba</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/qti.py" />
      <source>its numbers change each time that it is asked</source>
      <translation>a számai minden alkalommal változnak</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/qti.py" />
      <source>it asks for several answers at once, which the games cannot</source>
      <translation>egyszerre több választ kér, ezt a játékok nem tudják</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/appearance.py" />
      <source>a cell's formula or picture could not be read</source>
      <translation>egy cella képlete vagy képe nem olvasható</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/cells.py" />
      <source>a table has at most {limit} columns</source>
      <translation>egy táblázat legfeljebb {limit} oszlopos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/cells.py" />
      <source>row {number}</source>
      <translation>{number}. sor</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/cells.py" />
      <source>a table has at most {limit:,} rows</source>
      <translation>egy táblázat legfeljebb {limit:,} soros</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/delimited.py" />
      <source>Tab-separated table</source>
      <translation>Tabulátorral tagolt táblázat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/extents.py" />
      <source>OpenDocument spreadsheet</source>
      <translation>OpenDocument-táblázat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/extents.py" />
      <source>this is a binary Excel workbook; save it as xlsx</source>
      <translation>ez bináris Excel-munkafüzet; mentse xlsx formátumban</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/extents.py" />
      <source>a sheet spans {height:,} rows and {width:,} columns, more than the limit of {limit:,} cells; look for a stray cell far from the questions</source>
      <translation>egy munkalap {height:,} soros és {width:,} oszlopos, ez több a megengedett {limit:,} cellánál; keressen elkóborolt cellát a kérdésektől távol</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/guessing.py" />
      <source>Column {number} may name the right option, but no title says so.</source>
      <translation>{number}. oszlop: talán a helyes opciót adja meg, de ezt nem jelzi fejléc.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/guessing.py" />
      <source>Column {number} may name the right option, or hold something else.</source>
      <translation>{number}. oszlop: talán a helyes opciót adja meg, de más is lehet benne.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/guessing.py" />
      <source>Column {number} may name the right option, or be a level or a round.</source>
      <translation>{number}. oszlop: talán a helyes opciót adja meg, de szint vagy forduló is lehet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/guessing.py" />
      <source>Column {number} or column {column} may name the right option.</source>
      <translation>{number}. vagy {column}. oszlop: bármelyik megadhatja a helyes opciót.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/guessing.py" />
      <source>Column {number} may be the first option, or something else.</source>
      <translation>{number}. oszlop: talán az első opció, de más is lehet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/kind_columns.py" />
      <source>the seconds are a whole number, not “{text}”</source>
      <translation>a másodperc egész szám, nem „{text}”</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/lone_answers.py" />
      <source>it has no answer</source>
      <translation>nincs válasza</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/lone_answers.py" />
      <source>it holds only numbers, and no question</source>
      <translation>csak számok vannak benne, kérdés nincs</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/lone_answers.py" />
      <source>the answer in its row; exact, as it is worked out</source>
      <translation>a sorában álló válasz; pontos, mert kiszámolható</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/lone_answers.py" />
      <source>the mark in {answer} may be for decimals or thousands</source>
      <translation>{answer}: a jel tizedesjel és ezreselválasztó is lehet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/row_pictures.py" />
      <source>it has more than one picture, and only the first is kept</source>
      <translation>több képe van, csak az első marad meg</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/row_pictures.py" />
      <source>its picture may belong to the next question</source>
      <translation>a képe talán a következő kérdésé</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/row_pictures.py" />
      <source>a drawing, chart or picture in its row could not be kept</source>
      <translation>a sorában lévő rajz, diagram vagy kép nem maradt meg</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>the answer in its row</source>
      <translation>a sorában álló válasz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>marked as right in its row</source>
      <translation>a sorában helyesnek jelölve</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>the column of right answers</source>
      <translation>a helyes válaszok oszlopa</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>its letter in the answer column</source>
      <translation>a betűje a válaszoszlopban</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>its text in the answer column</source>
      <translation>a szövege a válaszoszlopban</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>its number in the answer column, counted from 1</source>
      <translation>a száma a válaszoszlopban, 1-től számolva</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>its number in the answer column, counted from 0</source>
      <translation>a száma a válaszoszlopban, 0-tól számolva</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>its place among the options, as you chose</source>
      <translation>az opciók közti helye, az Ön választása szerint</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>“{name}” is only named in the file</source>
      <translation>„{name}”: csak a neve szerepel a fájlban</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>it has more cells than the other rows; a text with a separator in it needs quotes</source>
      <translation>több cellája van, mint a többi sornak; az elválasztót tartalmazó szöveg idézőjelbe kerüljön</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>it is of a kind that has no right answer</source>
      <translation>olyan típusú, amelynek nincs helyes válasza</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>the one cell in another style</source>
      <translation>az egyetlen eltérő stílusú cella</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/sheets.py" />
      <source>there is nothing in it</source>
      <translation>nincs benne semmi</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/sheets.py" />
      <source>sheet {name}</source>
      <translation>{name} munkalap</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/sheets.py" />
      <source>table from column {number}</source>
      <translation>táblázat a(z) {number}. oszloptól</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/sheets.py" />
      <source>it has no sheet “{name}” with anything in it, only {names}</source>
      <translation>nincs benne kitöltött „{name}” munkalap, csak {names}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/sheets.py" />
      <source>it is hidden</source>
      <translation>rejtett</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/sheets.py" />
      <source>it does not seem to hold questions</source>
      <translation>úgy tűnik, nincsenek benne kérdések</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/workbook.py" />
      <source>Bold type, colours, powers, number formats and pictures cannot be read from an old xls file. If it has any, save it as xlsx and bring that in.</source>
      <translation>Régi xls-fájlból nem olvasható ki a félkövér betű, a szín, a hatvány, a számformátum és a kép. Ha van benne ilyen, mentse xlsx formátumban, és azt importálja.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/workbook.py" />
      <source>the whole file</source>
      <translation>a teljes fájl</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/workbook.py" />
      <source>it is protected by a password; save a copy without one</source>
      <translation>jelszó védi; mentsen róla jelszó nélküli másolatot</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/workbook.py" />
      <source>it is damaged, or is not an xlsx, xls or ods spreadsheet</source>
      <translation>sérült, vagy nem xlsx, xls vagy ods táblázat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/workbook.py" />
      <source>the sheet's formats and pictures could not be read</source>
      <translation>a munkalap formázása és képei nem olvashatók</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/workbook.py" />
      <source>a sign could not be read</source>
      <translation>egy jel nem olvasható</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Unit</source>
      <translation>Mértékegység</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Note</source>
      <comment>column</comment>
      <translation>Magyarázat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Tags</source>
      <comment>column</comment>
      <translation>Címkék</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Question</source>
      <translation>Kérdés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Right answer</source>
      <translation>Helyes válasz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Wrong answer {number}</source>
      <translation>Rossz válasz {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Difficulty</source>
      <translation>Nehézség</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Source</source>
      <translation>Forrás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Write a question on each row, with its right answer and one to five wrong ones.</source>
      <translation>Minden sorba egy kérdést írjon, a helyes válasszal és 1–5 rossz válasszal.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>For a guess, give a number as the right answer and no wrong ones. The rest is optional.</source>
      <translation>Tippelős kérdésnél a helyes válasz egy szám, rossz válasz pedig nincs. A többi oszlop üresen maradhat.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Then save this file, and drop it on GM Studio's window.</source>
      <translation>Ezután mentse a fájlt, és húzza a GM Studio ablakára.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>easy</source>
      <translation>könnyű</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>medium</source>
      <translation>közepes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>hard</source>
      <translation>nehéz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>question {number}: a cell in Excel holds at most {limit:,} characters</source>
      <translation>{number}. kérdés: egy Excel-cellába legfeljebb {limit:,} karakter fér</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/trivia_json.py" />
      <source>the JSON is broken ({cause})</source>
      <translation>a JSON hibás ({cause})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/trivia_json.py" />
      <source>its options are not a list</source>
      <translation>az opciói nem listában állnak</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/trivia_qa.py" />
      <source>no line with ^ gives its answer</source>
      <translation>nincs ^ jelű sor a válasszal</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/trivia_qa.py" />
      <source>more than one line with ^ gives its answer</source>
      <translation>több ^ jelű sor is megadja a válaszát</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/trivia_qa.py" />
      <source>its answer “{answer}” is none of its options</source>
      <translation>a válasza („{answer}”) nincs az opciói között</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed/text.py" />
      <source>Typed questions</source>
      <translation>Begépelt kérdések</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>A key has at most {limit:,} characters.</source>
      <translation>A megoldókulcs legfeljebb {limit:,} karakter.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>Answers: {given}. Open questions: {open}. Check that each has met its own.</source>
      <translation>Válaszok: {given}. Nyitott kérdések: {open}. Ellenőrizze, hogy mind a sajátját kapta-e.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>No question has this number.</source>
      <translation>Nincs ilyen számú kérdés.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>Several questions have this number.</source>
      <translation>Több kérdésnek is ez a száma.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>The key has this number more than once.</source>
      <translation>Ez a szám többször szerepel a kulcsban.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>It has another key already, which stays.</source>
      <translation>Már van másik megoldása, az marad.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>“{said}” may be an option or its place. Give its letter.</source>
      <translation>„{said}” opció és sorszám is lehet. Adja meg a betűjét.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>It has no option “{said}”.</source>
      <translation>Nincs „{said}” opciója.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/worded_keys.py" />
      <source>nothing in the file shows that “{answer}” is its answer</source>
      <translation>a fájlban semmi sem jelzi, hogy „{answer}” a válasza</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/worded_keys.py" />
      <source>most of the file's answers would be “{answer}”</source>
      <translation>a fájl legtöbb válasza „{answer}” lenne</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/worded_keys.py" />
      <source>its answer “{answer}” looks like a list of options</source>
      <translation>a válasza („{answer}”) opciók listájának tűnik</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/worded_keys.py" />
      <source>its answer “{answer}” names an option that was not read</source>
      <translation>a válasza („{answer}”) be nem olvasott opciót nevez meg</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/worded_keys.py" />
      <source>“{answer}” does not look like an answer</source>
      <translation>„{answer}” nem tűnik válasznak</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/record_file.py" />
      <source>{path}:1: the file is empty</source>
      <translation>{path}:1: a fájl üres</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/record_file.py" />
      <source>{path}:{line}: {escape} is only half of a character</source>
      <translation>{path}:{line}: {escape} csak egy karakter fele</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/record_file.py" />
      <source>{place}: this is not valid JSON: {cause}</source>
      <translation>{place}: ez nem érvényes JSON: {cause}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/record_file.py" />
      <source>{path}: is nested too deeply to be a record</source>
      <translation>{path}: túl mélyen egymásba ágyazott, nem lehet jegyzőkönyv</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/session_file.py" />
      <source>the language is a code such as en, de or pt-BR</source>
      <translation>a nyelv egy kód, például hu, en vagy pt-BR</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/session_file.py" />
      <source>game: expected {wanted}</source>
      <translation>game: ide {wanted} kell</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/xml_errors.py" />
      <source>its XML is nested more than {limit} levels deep</source>
      <translation>az XML több mint {limit} szint mély</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/xml_errors.py" />
      <source>its XML has more than {limit:,} elements</source>
      <translation>az XML több mint {limit:,} elemből áll</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/xml_errors.py" />
      <source>the XML is broken ({cause})</source>
      <translation>az XML hibás ({cause})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/xml_errors.py" />
      <source>its XML is in an encoding that is not known</source>
      <translation>az XML kódolása ismeretlen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>a file holds one document; remove the “---” above</source>
      <translation>egy fájlban egy dokumentum lehet; törölje a fenti „---” sort</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>text that starts with &amp; needs quotes around it</source>
      <translation>az &amp; jellel kezdődő szöveg idézőjelbe kerüljön</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>nested deeper than the limit of {limit} levels</source>
      <translation>a megengedett {limit} szintnél mélyebben egymásba ágyazott</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>text that starts with ! needs quotes around it</source>
      <translation>a ! jellel kezdődő szöveg idézőjelbe kerüljön</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>text that starts with * needs quotes around it</source>
      <translation>a * jellel kezdődő szöveg idézőjelbe kerüljön</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>aliases repeat more than {limit} values</source>
      <translation>a hivatkozások több mint {limit} értéket ismételnek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>text that starts with [ or {{ needs quotes around it</source>
      <translation>a [ vagy {{ jellel kezdődő szöveg idézőjelbe kerüljön</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>“{key}” is given twice; is a “-” missing?</source>
      <translation>„{key}” kétszer szerepel; nem hiányzik egy „-”?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>“&lt;&lt;” merges keys with values, such as “&lt;&lt;: *common”</source>
      <translation>a „&lt;&lt;” kulcs–érték párokat von össze, például „&lt;&lt;: *common”</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>{path}:{line}: holds characters that are not text</source>
      <translation>{path}:{line}: nem szöveges karakterek vannak benne</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>is a closing quote missing?</source>
      <translation>nem hiányzik egy záró idézőjel?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>check the indentation, and put quotes around text with a colon in it</source>
      <translation>ellenőrizze a behúzást, és tegye idézőjelbe a kettőspontot tartalmazó szöveget</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>indent with spaces, not tabs</source>
      <translation>szóközzel húzzon be, ne tabulátorral</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>put quotes around text that starts with a sign</source>
      <translation>tegye idézőjelbe az írásjellel kezdődő szöveget</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>close the bracket of line {line}, or quote its texts</source>
      <translation>{line}. sor: zárja be a zárójelet, vagy tegye idézőjelbe a szövegeit</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>this is not valid YAML: {problem}</source>
      <translation>ez nem érvényes YAML: {problem}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/adjacency.py" />
      <source>A land cannot border itself.</source>
      <translation>Egy terület nem lehet határos önmagával.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/coarsening.py" />
      <source>There are no lands to simplify.</source>
      <translation>Nincs egyszerűsíthető terület.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/coarsening.py" />
      <source>The outlines are as simple as they can be.</source>
      <translation>A körvonalak már nem egyszerűsíthetők.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/copying.py" />
      <source>There is no free ground on the sheet that is large enough for a copy.</source>
      <translation>A lapon nincs elég üres hely a másolatnak.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/cropping.py" />
      <source>That is too small to be the whole map.</source>
      <translation>Ez túl kicsi egy egész térképnek.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/cropping.py" />
      <source>That would leave no land. Drag around the part to keep.</source>
      <translation>Így nem maradna terület. Kerítse körbe a megtartandó részt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/drawing.py" />
      <source>There are lands there already. Split one of them, or draw on free ground.</source>
      <translation>Ott már vannak területek. Vágja ketté valamelyiket, vagy rajzoljon üres helyre.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/grids.py" />
      <source>That is too small for so many lands.</source>
      <translation>Ez túl kicsi ennyi területnek.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/grids.py" />
      <source>There are lands there already. Draw the grid on free ground.</source>
      <translation>Ott már vannak területek. Üres helyre rajzolja a rácsot.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/grids.py" />
      <source>There are {names} names for {lands} lands. Add a row or a column.</source>
      <translation>{names} név jut {lands} területre. Adjon hozzá egy sort vagy oszlopot.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/lands.py" />
      <source>A land needs at least three points that are not in a line.</source>
      <translation>Egy területhez legalább három, nem egy egyenesbe eső pont kell.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/lands.py" />
      <source>A line needs two points or more.</source>
      <translation>Egy vonalhoz legalább két pont kell.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/lands.py" />
      <source>Draw the line right across a land, from one side to the other.</source>
      <translation>Húzza át a vonalat a területen, egyik szélétől a másikig.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/lands.py" />
      <source>Choose two lands or more to merge.</source>
      <translation>Az összevonáshoz legalább két területet jelöljön ki.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/lands.py" />
      <source>There is no scenery there to make a land of.</source>
      <translation>Ott nincs díszlet, amelyből terület lehetne.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/lands.py" />
      <source>“{name}” would lie on “{other}”.</source>
      <translation>„{name}” és „{other}” fedné egymást.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/merging.py" />
      <source>That would leave only one land, and a map needs two.</source>
      <translation>Így csak egy terület maradna, a térképhez pedig kettő kell.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/points.py" />
      <source>Borders meet at this point, so it can be moved but not removed.</source>
      <translation>Itt határok találkoznak: a pont mozgatható, de nem törölhető.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/points.py" />
      <source>There is no point of an outline there.</source>
      <translation>Ott nincs körvonalpont.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/points.py" />
      <source>“{name}” needs at least three points.</source>
      <translation>„{name}”: legalább három pont kell.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/points.py" />
      <source>The outline of the scenery would cross itself.</source>
      <translation>A díszlet körvonala metszené önmagát.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/points.py" />
      <source>The outline of “{name}” would cross itself.</source>
      <translation>„{name}” körvonala metszené önmagát.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/points.py" />
      <source>“{name}” would run over “{other}”.</source>
      <translation>„{name}” rálógna erre: „{other}”.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/reshaping.py" />
      <source>That is too small to be a land.</source>
      <translation>Ez túl kicsi területnek.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/reshaping.py" />
      <source>A map can have at most {limit:,} lands.</source>
      <translation>Egy térképen legfeljebb {limit:,} terület lehet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/reshaping.py" />
      <source>That would leave nothing of “{name}”.</source>
      <translation>Így semmi sem maradna ebből: „{name}”.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/grouping.py" />
      <source>The map has {parts} parts that no border or link joins, so it needs that many lands.</source>
      <translation>A térkép {parts} részből áll, amelyeket sem határ, sem átjáró nem köt össze, ezért legalább ennyi terület kell.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/island.py" />
      <source>An island has from {least} to {limit} lands.</source>
      <translation>Egy sziget {least}–{limit} területből állhat.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/map_checks.py" />
      <source>“{name}” has no name of its own yet</source>
      <translation>„{name}”: még nincs saját neve</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/map_checks.py" />
      <source>“{name}” has the same name as “{other}”</source>
      <translation>„{name}” neve ugyanaz, mint ezé: „{other}”</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/map_checks.py" />
      <source>{count} more</source>
      <translation>még {count}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/geometry/map_checks.py" />
      <source>{lands} are cut off from the rest; add a border or a sea link</source>
      <translation>
        <numerusform>{lands}: el van vágva a többitől; adjon hozzá határt vagy tengeri átjárót</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/map_checks.py" />
      <source>“{name}” overlaps “{other}”</source>
      <translation>„{name}” és „{other}” fedi egymást</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/map_checks.py" />
      <source>“{name}” is too small for a circle on a projector; merge it with a neighbour</source>
      <translation>„{name}” túl kicsi, kivetítve nem fér rá korong; vonja össze egy szomszédjával</translation>
    </message>
    <message>
      <location filename="../../gm_studio/logbook.py" />
      <source>Something went wrong ({kind}: {error}). The details are in {path}</source>
      <translation>Hiba történt ({kind}: {error}). Részletek: {path}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/commands.py" />
      <source>The game has moved on.</source>
      <translation>A játék közben továbblépett.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/commands.py" />
      <source>There is no clock now.</source>
      <translation>Most nem jár óra.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/commands.py" />
      <source>That answer was for another question.</source>
      <translation>Ez a válasz másik kérdésre érkezett.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/hub.py" />
      <source>The address has changed: phones must join again.</source>
      <translation>A cím megváltozott: a telefonoknak újra kell csatlakozniuk.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/server.py" />
      <source>another program is using that port</source>
      <translation>ezt a portot másik program használja</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/server.py" />
      <source>this computer does not have that address</source>
      <translation>ennek a gépnek nincs ilyen címe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/server.py" />
      <source>port {port}</source>
      <translation>{port} port</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/server.py" />
      <source>Phones cannot be served at {place}: {cause}.</source>
      <translation>A telefonok nem szolgálhatók ki itt: {place} ({cause}).</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/server.py" />
      <source>The phones met an error ({cause}). Play can go on with paper.</source>
      <translation>Hiba a telefonoknál ({cause}). A játék papíron folytatható.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/forecast/fit.py" />
      <source>A game needs at least one minute.</source>
      <translation>Egy játékhoz legalább egy perc kell.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/forecast/fit_questions.py" />
      <source>Choose some right-or-wrong questions first.</source>
      <translation>Előbb válasszon néhány jó/rossz kérdést.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/forecast/pace.py" />
      <source>Teams are equally good and get {right}% right. Choosing a land takes {pick}, a question for all teams {choice}, and a guess {guess}.</source>
      <translation>A csapatok egyformán erősek, a válaszaik {right}%-a jó. A területválasztás {pick}, egy közös kérdés {choice}, egy tipp {guess}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/forecast/pace.py" />
      <source>{n} seconds</source>
      <translation>
        <numerusform>{n} másodperc</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/forecast/pace.py" />
      <source>This pace is assumed until you have played some games.</source>
      <translation>Ez a tempó csak becslés, amíg le nem játszik néhány játékot.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/forecast/pace.py" />
      <source>This pace comes from your last {n} games.</source>
      <translation>
        <numerusform>Ez a tempó az utolsó {n} játékából adódik.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>land</source>
      <translation>terület</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>End this round</source>
      <comment>phase</comment>
      <translation>A szakasz lezárása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>Open claims and attacks lapse.</source>
      <translation>A függő választások és támadások elvesznek.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>Claim</source>
      <translation>Választás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>Take</source>
      <translation>Foglalás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>Attack</source>
      <translation>Támadás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/opening.py" />
      <source>The library has no map “{map}”.</source>
      <translation>A könyvtárban nincs „{map}” térkép.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>A team may sit idle for {minutes} minutes.</source>
      <translation>Egy csapat akár {minutes} percig tétlen lehet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>Every team answers every question now.</source>
      <translation>Mostantól minden csapat minden kérdésre válaszol.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>A fallen castle no longer puts its team out.</source>
      <translation>A vár elestével már nem esik ki a csapat.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>No guess is asked, since some are for two teams only.</source>
      <translation>Nem lesz tippelés, mert néha csak két csapat tippelne.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>Fewer teams, or a clock for choosing, would help.</source>
      <translation>Segítene, ha kevesebb csapat lenne, vagy óra mérné a választást.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>Keep every team busy</source>
      <translation>Mindenki játsszon végig</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>Every team has a castle of its own now.</source>
      <translation>Most már minden csapatnak saját vára van.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>Place it anew</source>
      <translation>Új helyre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>Let teams claim anywhere when boxed in</source>
      <translation>A bekerített csapat bárhol választhasson</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>A boxed-in team may now claim any free land.</source>
      <translation>A bekerített csapat mostantól bármelyik szabad területet választhatja.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>The map is in separate parts. Join them in its editor, or teams may be stuck.</source>
      <translation>A térkép különálló részekből áll. Kösse össze őket a szerkesztőben, különben a csapatok elakadhatnak.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>{teams} have nothing to claim.</source>
      <translation>{teams}: nincs választható terület.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/entering.py" />
      <source>Only the teams that were asked may answer.</source>
      <translation>Csak a megkérdezett csapatok válaszolhatnak.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/entering.py" />
      <source>Such an answer is entered, not marked.</source>
      <translation>Az ilyen választ beírni kell, nem értékelni.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/entering.py" />
      <source>The answer of {teams} is a near miss: mark it right or wrong.</source>
      <translation>{teams} válasza majdnem jó: jelölje helyesnek vagy hibásnak.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/entering.py" />
      <source>There is no question at that step now.</source>
      <translation>Annál a lépésnél most nincs kérdés.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/entering.py" />
      <source>The questions have run out: add a pack, or ask one aloud.</source>
      <translation>Elfogytak a kérdések: adjon hozzá csomagot, vagy kérdezzen szóban.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/chart.py" />
      <source>Steps left to the finish</source>
      <translation>Hátralévő lépések a célig</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/chart.py" />
      <source>Turn</source>
      <translation>Kör</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/chart.py" />
      <source>Dotted: walled in</source>
      <translation>Pontozott: bezárva</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/dice.py" />
      <source>The colours are settled.</source>
      <translation>A színek eldőltek.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/dice.py" />
      <source>A die shows 1 to 6.</source>
      <translation>A kockán 1–6 állhat.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>cell</source>
      <translation>mező</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>End the game as a draw</source>
      <translation>Befejezés döntetlennel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Nobody wins. You can undo it.</source>
      <translation>Senki sem nyer. Visszavonható.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>The dice come first.</source>
      <translation>Előbb dobni kell.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Roll</source>
      <translation>Dobás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Place</source>
      <translation>Lerakás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Step</source>
      <translation>Lépés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Nobody has come closer to the finish for {turns} turns.</source>
      <translation>{turns} köre senki sem jutott közelebb a célhoz.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/opening.py" />
      <source>The library has no layout “{layout}”.</source>
      <translation>A könyvtárban nincs „{layout}” pálya.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>It needs a title.</source>
      <translation>Adjon neki címet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>On {layout}, {problems}.</source>
      <translation>{layout}: {problems}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>A series has at most {limit} cycles.</source>
      <translation>Egy bajnokság legfeljebb {limit} körből áll.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/trial.py" />
      <source>Trying {title}</source>
      <translation>Próba: {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/trial.py" />
      <source>Player</source>
      <translation>Játékos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/trial.py" />
      <source>Computer</source>
      <translation>Gép</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>This step is not done yet.</source>
      <translation>Ez a lépés még nincs kész.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>This game cannot be shortened.</source>
      <translation>Ez a játék nem rövidíthető.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>Set the right answer first.</source>
      <translation>Előbb adja meg a helyes választ.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>No question has been revealed yet.</source>
      <translation>Még egy kérdés megoldása sem látszott.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>A pack holds one right answer for such a question.</source>
      <translation>Az ilyen kérdéshez a csomag egy helyes választ tárol.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/game.py" />
      <source>No team is choosing now.</source>
      <translation>Most egyik csapat sem választ.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/game.py" />
      <source>It is the computer's turn.</source>
      <translation>A gép következik.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/game.py" />
      <source>No other question is left: add a pack, or ask one aloud.</source>
      <translation>Nincs több kérdés: adjon hozzá csomagot, vagy kérdezzen szóban.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/game.py" />
      <source>Play-off</source>
      <translation>Ráadás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/game.py" />
      <source>A question can be changed only before its reveal.</source>
      <translation>A kérdés csak a megoldás előtt cserélhető.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/history.py" />
      <source>There is nothing to undo.</source>
      <translation>Nincs mit visszavonni.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/history.py" />
      <source>There is nothing to redo.</source>
      <translation>Nincs mit újra végrehajtani.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/length.py" />
      <source>About {n} minutes, or {slow} if it runs slow</source>
      <translation>
        <numerusform>Kb. {n} perc, lassú tempóban {slow}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Go on with the game</source>
      <translation>A játék folytatása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Start the game</source>
      <translation>A játék indítása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Begin {round}</source>
      <translation>Kezdés: {round}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Show the question</source>
      <translation>Jöhet a kérdés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Ask a question aloud</source>
      <translation>Kérdés szóban</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Move on</source>
      <translation>Tovább</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>On to {round}</source>
      <translation>Tovább: {round}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Show the final standings</source>
      <translation>Jöhet a végeredmény</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Back to the editor</source>
      <translation>Vissza a szerkesztőbe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Close the game</source>
      <translation>A játék bezárása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Play the video</source>
      <translation>Videó lejátszása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Play the sound</source>
      <translation>Hang lejátszása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Start the clock ({seconds} s)</source>
      <translation>Óra indítása ({seconds} mp)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Stop the clock</source>
      <translation>Óra leállítása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Resume the clock</source>
      <translation>Óra folytatása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Set the right answer</source>
      <translation>Helyes válasz megadása</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Judge {n} near misses</source>
      <translation>
        <numerusform>{n} kétes válasz elbírálása</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Reveal the answer</source>
      <translation>Jöhet a megoldás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/opening.py" />
      <source>The library has no game {id}.</source>
      <translation>A könyvtárban nincs ilyen játék: {id}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/opening.py" />
      <source>its set-up</source>
      <translation>a beállításai</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/opening.py" />
      <source>step {number}</source>
      <translation>{number}. lépés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/opening.py" />
      <source>game {id} is damaged at {place}: {error}</source>
      <translation>a játék ({id}) sérült itt: {place}: {error}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/opening.py" />
      <source>Every question of {title} is in this game already.</source>
      <translation>{title}: már minden kérdése benne van a játékban.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/question_preview.py" />
      <source>The room sees</source>
      <translation>Ezt látja a terem</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/question_preview.py" />
      <source>After the reveal</source>
      <translation>A megoldás után</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/host.py" />
      <source>End this round</source>
      <translation>A szakasz lezárása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/host.py" />
      <source>Its other questions are left out.</source>
      <translation>A többi kérdése kimarad.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/opening.py" />
      <source>This quiz has no questions. Choose a pack that has some.</source>
      <translation>Ebben a kvízben nincs kérdés. Válasszon olyan csomagot, amelyben van.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/chart.py" />
      <source>Points over time</source>
      <translation>A pontok alakulása</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/report/class_results.py" />
      <source>{n} pupils</source>
      <translation>
        <numerusform>{n} diák</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/report/class_results.py" />
      <source>{n} games</source>
      <translation>
        <numerusform>{n} játék</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/class_results.py" />
      <source>{percent} right</source>
      <translation>{percent} helyes</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/report/class_results.py" />
      <source>{n} damaged games left out</source>
      <translation>
        <numerusform>{n} sérült játék kimaradt</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/findings.py" />
      <source>{right} of {asked} right</source>
      <translation>{right}/{asked} helyes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/findings.py" />
      <source>These questions have no tags. Tag them in the editor, and later games show them.</source>
      <translation>Ezeknek a kérdéseknek nincs címkéjük. Címkézze fel őket a szerkesztőben, és a későbbi játékoknál látszani fognak.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/findings.py" />
      <source>(No tag)</source>
      <translation>(Nincs címke)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>(Asked aloud)</source>
      <translation>(Szóban feltéve)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>Missed by {misses} of {asked}</source>
      <translation>Elrontotta: {misses}/{asked}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>{one} or {other}</source>
      <translation>{one} vagy {other}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>A guess counts as right within {percent}% of the answer, or {years} years of a date. No answer is a miss.</source>
      <translation>A tipp akkor helyes, ha legfeljebb {percent}%-kal, évszámnál {years} évvel tér el. A hiányzó válasz hibás.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>No answer</source>
      <translation>Nincs válasz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>(on paper)</source>
      <translation>(papíron)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>Right</source>
      <translation>Helyes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>Wrong</source>
      <translation>Hibás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>Exact</source>
      <translation>Pontos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>Close</source>
      <comment>guess</comment>
      <translation>Közeli</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>Too high</source>
      <translation>Túl sok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>Too low</source>
      <translation>Túl kevés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/revision.py" />
      <source>Revision: {title}, {day}</source>
      <translation>Ismétlés: {title}, {day}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>No.</source>
      <translation>#</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Game</source>
      <translation>Játék</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Date</source>
      <translation>Dátum</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Title</source>
      <translation>Cím</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Questions</source>
      <translation>Kérdések</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Answers</source>
      <translation>Válaszok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Share right</source>
      <translation>Helyes arány</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Games</source>
      <translation>Játékok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Tags over time</source>
      <translation>Címkék időrendben</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Tag</source>
      <translation>Címke</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Place</source>
      <comment>rank</comment>
      <translation>Helyezés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Team</source>
      <translation>Csapat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Asked</source>
      <translation>Kérdezve</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Members</source>
      <translation>Tagok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Standings</source>
      <translation>Állás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Round</source>
      <translation>Forduló</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Their answer</source>
      <translation>A válaszuk</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Result</source>
      <translation>Eredmény</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Counts as right</source>
      <translation>Helyesnek számít</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Missed</source>
      <translation>Hibás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Share missed</source>
      <translation>Hibaarány</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Favourite wrong answer</source>
      <translation>Leggyakoribb rossz válasz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Given by</source>
      <translation>Ennyien adták</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Tags</source>
      <translation>Címkék</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Most missed</source>
      <translation>Legtöbb hiba</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>By tag</source>
      <translation>Címkénként</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/report/summary.py" />
      <source>{n} questions</source>
      <translation>
        <numerusform>{n} kérdés</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/summary.py" />
      <source>Not finished</source>
      <translation>Befejezetlen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/summary.py" />
      <source>Points</source>
      <translation>Pontok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>All have found their teams</source>
      <translation>Mindenki megtalálta a csapatát</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>Show the board again</source>
      <translation>Kivetítés vissza</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>Reveal without them</source>
      <translation>Megoldás nélkülük</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>The game is paused.</source>
      <translation>A játék szünetel.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>That question is not open for answers.</source>
      <translation>Erre a kérdésre most nem lehet válaszolni.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/runner.py" />
      <source>{n} teams</source>
      <translation>
        <numerusform>{n} csapat</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>Nothing is entered for {missing}. Press again to reveal anyway.</source>
      <translation>Nincs beírva válasz: {missing}. Nyomja meg újra, ha így is jöhet a megoldás.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>{n} right-or-wrong</source>
      <translation>{n} jó/rossz</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>{n} guesses</source>
      <translation>
        <numerusform>{n} tippelős</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>{n} guess questions</source>
      <translation>
        <numerusform>{n} tippelős kérdés</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>{n} right-or-wrong questions</source>
      <translation>
        <numerusform>{n} jó/rossz kérdés</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>{n} packs of this session are no longer in the library.</source>
      <translation>
        <numerusform>A játékterv {n} csomagja már nincs a könyvtárban.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>Play without</source>
      <translation>Játék nélküle</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>What was missing is left out.</source>
      <translation>Ami hiányzott, az kimarad.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>Only {have}, and a long game needs {need}.</source>
      <translation>Csak {have} van, egy hosszú játékhoz {need} kell.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>No guess questions: you would have to ask your own, aloud.</source>
      <translation>Nincs tippelős kérdés: szóban kellene sajátot feltennie.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>No right-or-wrong questions: you would have to ask your own, aloud.</source>
      <translation>Nincs jó/rossz kérdés: szóban kellene sajátot feltennie.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>Fill up from the starter packs</source>
      <translation>Pótlás a kezdőcsomagokból</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>The starter packs take over when your own questions run out.</source>
      <translation>Ha a saját kérdései elfogynak, a kezdőcsomagok következnek.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/arrival.py" />
      <source>{title} (from file {number})</source>
      <translation>{title} ({number}. fájlból)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/backup_file.py" />
      <source>that name is another file's; end the name in .gmbackup</source>
      <translation>ez egy másik fájl neve; a név vége .gmbackup legyen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/backup_file.py" />
      <source>cannot be read: {why}</source>
      <translation>nem olvasható: {why}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/backup_file.py" />
      <source>this is no backup of GM Studio</source>
      <translation>ez nem GM Studio-mentés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/backup_file.py" />
      <source>it unpacks to more than a backup may hold</source>
      <translation>kicsomagolva nagyobb, mint amekkora egy mentés lehet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/backup_file.py" />
      <source>it may not have been copied to its end</source>
      <translation>talán nem másolódott át végig</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/backups.py" />
      <source>{when}, with {contents}</source>
      <translation>{when}, benne {contents}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/bringing_back.py" />
      <source>{title}, as it was</source>
      <translation>{title}, korábbi állapot</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>The last good backup is from {backup}.</source>
      <translation>Az utolsó ép mentés: {backup}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>“gm-studio restore --last-good” sets the damaged file aside and restores it.</source>
      <translation>A „gm-studio restore --last-good” félreteszi a sérült fájlt, és visszaállítja ezt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>“gm-studio restore FILE” sets the damaged file aside and restores your own.</source>
      <translation>A „gm-studio restore FILE” félreteszi a sérült fájlt, és visszaállítja a saját mentését.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>“gm-studio restore --afresh” sets it aside and starts a new library.</source>
      <translation>A „gm-studio restore --afresh” félreteszi, és új könyvtárat kezd.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>Nothing has been changed.</source>
      <translation>Semmi sem változott.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>cannot be made: {why}</source>
      <translation>nem hozható létre: {why}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>another program is reading the library</source>
      <translation>egy másik program olvassa a könyvtárat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>it holds a damaged entry: {why}</source>
      <translation>sérült bejegyzés van benne: {why}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>File › Restore, or “gm-studio restore”, offers the backups.</source>
      <translation>A mentések a Fájl › Mentés visszaállítása menüben vagy a „gm-studio restore” paranccsal érhetők el.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>it is empty or missing</source>
      <translation>üres vagy hiányzik</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/erasing.py" />
      <source>{done}, but may be left in the backup {trouble}</source>
      <translation>{done}, de megmaradhatott ebben a mentésben: {trouble}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/erasing.py" />
      <source>{done}, but traces of its names may be left in {path} ({cause}). They go when the next game is deleted.</source>
      <translation>{done}, de a nevek nyoma megmaradhatott itt: {path} ({cause}). A következő játék törlésekor eltűnik.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>the file is damaged ({detail})</source>
      <translation>a fájl sérült ({detail})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>this file is from a newer version of GM Studio</source>
      <translation>ez a fájl a GM Studio újabb verziójából való</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>It has not been changed. Update GM Studio to open it.</source>
      <translation>Nem módosult. A megnyitásához frissítse a GM Studiót.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>the library or its folder is read-only</source>
      <translation>a könyvtár vagy a mappája írásvédett</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>the library's file is gone or replaced, and not yet put back</source>
      <translation>a könyvtár fájlja eltűnt vagy kicserélődött, és még nincs visszaírva</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>another program has locked the library</source>
      <translation>egy másik program zárolta a könyvtárat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>some of its text is garbled</source>
      <translation>a szövege helyenként olvashatatlan</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>parts of it are missing or unreadable</source>
      <translation>egyes részei hiányoznak vagy olvashatatlanok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>the disk is full</source>
      <translation>a lemez megtelt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>the disk is full, faulty or unplugged</source>
      <translation>a lemez megtelt, hibás vagy nincs csatlakoztatva</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/games.py" />
      <source>The game is deleted</source>
      <translation>A játék törölve</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/guard.py" />
      <source>The library's file was deleted or moved while it was open. It has been written back, and nothing in it is lost.</source>
      <translation>A könyvtár fájlját használat közben törölték vagy áthelyezték. A program visszaírta, semmi sem veszett el.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/guard.py" />
      <source>Another program replaced the library's file while it was open. Your library has been written back, and nothing in it is lost. The other one is kept as {path}; File › Restore a backup can open it.</source>
      <translation>Egy másik program használat közben lecserélte a könyvtár fájlját. A könyvtár vissza lett írva, semmi sem veszett el. A másik itt maradt meg: {path}; a Fájl › Mentés visszaállítása megnyitja.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/guard.py" />
      <source>it was overwritten just as it was opened</source>
      <translation>épp a megnyitásakor írták felül</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/guard.py" />
      <source>another program keeps replacing it</source>
      <translation>egy másik program folyton lecseréli</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/guard.py" />
      <source>its disk or share is not connected</source>
      <translation>a lemeze vagy megosztása nincs csatlakoztatva</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/storage/health.py" />
      <source>{n} packs</source>
      <translation>
        <numerusform>{n} csomag</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/storage/health.py" />
      <source>{n} sessions</source>
      <translation>
        <numerusform>{n} játékterv</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/health.py" />
      <source>only its last changes are left</source>
      <translation>csak az utolsó módosításai maradtak meg</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/health.py" />
      <source>its end is missing</source>
      <translation>hiányzik a vége</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/health.py" />
      <source>it is no library of GM Studio</source>
      <translation>ez nem GM Studio-könyvtár</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/health.py" />
      <source>some of its tables are missing</source>
      <translation>néhány táblája hiányzik</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/location.py" />
      <source>The library is in a folder that {client} syncs. That is safe if GM Studio is open on one computer at a time, and the sync has finished before you open it on the next.</source>
      <translation>A könyvtár szinkronizált mappában van ({client}). Ez akkor biztonságos, ha a GM Studio egyszerre csak egy gépen fut, és a szinkronizálás befejeződik, mielőtt a másikon megnyitja.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/location.py" />
      <source>The library is on a network share. That is safe if GM Studio is open on one computer at a time. Keep a backup of your own on another disk.</source>
      <translation>A könyvtár hálózati megosztáson van. Ez akkor biztonságos, ha a GM Studio egyszerre csak egy gépen fut. Tartson saját mentést egy másik lemezen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/restoring.py" />
      <source>The damaged library is set aside in {path}.</source>
      <translation>A sérült könyvtár ide került: {path}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/restoring.py" />
      <source>The library that it replaced is among the automatic backups.</source>
      <translation>A lecserélt könyvtár az automatikus mentések között van.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/restoring.py" />
      <source>the library is open in GM Studio or another program; close that first</source>
      <translation>a könyvtár nyitva van a GM Studióban vagy másik programban; előbb zárja be</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/sessions.py" />
      <source>The session's map or layout is no longer in the library.</source>
      <translation>A játékterv térképe vagy pályája már nincs a könyvtárban.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/sessions.py" />
      <source>With its pictures and clips, the session is larger than the {limit} MB that can be read back. Share its packs one by one.</source>
      <translation>A játékterv a képekkel és klipekkel nagyobb a visszaolvasható {limit} MB-nál. Ossza meg a csomagjait egyenként.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/sessions.py" />
      <source>{title} (from a file)</source>
      <translation>{title} (fájlból)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/boards/board_widget.py" />
      <source>Board</source>
      <translation>Tábla</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/amend_form.py" />
      <source>Correct the last question</source>
      <translation>Az utolsó kérdés javítása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/amend_form.py" />
      <source>Correct it</source>
      <translation>Javítás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/amend_form.py" />
      <source>Correct the pack too, for later games</source>
      <translation>Javítás a csomagban is, a későbbi játékokhoz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/amend_form.py" />
      <source>Later steps stay if they are still legal. A void question counts for nobody.</source>
      <translation>A későbbi lépések megmaradnak, ha még szabályosak. Az érvénytelen kérdés senkinek sem számít.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/amend_form.py" />
      <source>WHAT COUNTS AS RIGHT</source>
      <translation>MI SZÁMÍT HELYESNEK</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/amend_form.py" />
      <source>THE TEAMS' ANSWERS</source>
      <translation>A CSAPATOK VÁLASZAI</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/amend_form.py" />
      <source>Void it</source>
      <translation>Érvénytelenítés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/clip_control.py" />
      <source>Pause clip</source>
      <translation>Klip szünet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/clip_control.py" />
      <source>Play clip</source>
      <translation>Lejátszás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/clip_control.py" />
      <source>Go on without the clip, or take another question: {why}.</source>
      <translation>Folytassa klip nélkül, vagy kérjen másik kérdést: {why}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Undo</source>
      <translation>Visszavonás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Redo</source>
      <translation>Újra</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Blank</source>
      <translation>Sötétítés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Blank the board</source>
      <translation>A kivetítés elsötétítése</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Hide answers</source>
      <translation>Válaszok rejtése</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Pause</source>
      <translation>Szünet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Pause or resume the clock</source>
      <translation>Az óra megállítása vagy folytatása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>+10 s</source>
      <translation>+10 mp</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Ten more seconds</source>
      <translation>Még tíz másodperc</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Restart</source>
      <translation>Elölről</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Restart the clock</source>
      <translation>Az óra újraindítása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Stop</source>
      <translation>Leállítás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Play or pause the clip</source>
      <translation>A klip lejátszása vagy megállítása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Again</source>
      <translation>Elölről</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Play the clip from its start</source>
      <translation>A klip lejátszása az elejétől</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Clips louder</source>
      <translation>Klipek hangosítása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Clips quieter</source>
      <translation>Klipek halkítása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Full screen</source>
      <translation>Teljes képernyő</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Picture or video full screen</source>
      <translation>Kép vagy videó teljes képernyőn</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Hint</source>
      <translation>Segítség</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Mark the move that the computer would make</source>
      <translation>Megmutatja, mit lépne a gép</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Other question</source>
      <translation>Másik kérdés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Change what counts as right…</source>
      <translation>A helyes válasz módosítása…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Correct the last question…</source>
      <translation>Az utolsó kérdés javítása…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Add a pack…</source>
      <translation>Csomag hozzáadása…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Withdraw a team, or let it rejoin…</source>
      <translation>Csapat kivétele vagy visszavétele…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Hand a land to a team…</source>
      <translation>Terület átadása egy csapatnak…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Finish by…</source>
      <translation>Határidő…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Set the time to finish by</source>
      <translation>A befejezés időpontjának megadása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Shorten…</source>
      <translation>Rövidítés…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Shorten a game that is late</source>
      <translation>A csúszó játék lerövidítése</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Pause until next time</source>
      <translation>Szünet a következő alkalomig</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Board on the projector</source>
      <translation>Tábla a projektoron</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Board in a window, to share in a call</source>
      <translation>Tábla ablakban, hívásban megosztáshoz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Board window full screen</source>
      <translation>Táblaablak teljes képernyőn</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Swap the screens</source>
      <translation>Képernyők cseréje</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Identify the screens</source>
      <translation>Képernyők azonosítása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Light theme</source>
      <translation>Világos téma</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Mute</source>
      <translation>Némítás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Phones</source>
      <translation>Telefonok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Phones and the remote</source>
      <translation>Telefonok és távirányító</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Join code on the board</source>
      <translation>Csatlakozási kód a táblán</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Who is in which team</source>
      <translation>Ki melyik csapatban van</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Keys</source>
      <translation>Billentyűk</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Undo: {step}</source>
      <translation>Visszavonás: {step}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Redo: {step}</source>
      <translation>Újra: {step}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Resume</source>
      <translation>Folytatás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>{command}: not possible at this step.</source>
      <translation>{command}: ennél a lépésnél nem lehetséges.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Adjust a score or rename a team</source>
      <translation>Pontmódosítás vagy csapat átnevezése</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Rename a player</source>
      <translation>Játékos átnevezése</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/computer.py" />
      <source>Thinking…</source>
      <translation>Gondolkodik…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/console.py" />
      <source>The game cannot be saved ({trouble}). Play on: saving is tried again every few seconds. Do not close the game while this warning stands.</source>
      <translation>A játék nem menthető ({trouble}). Játsszon tovább: a program pár másodpercenként újra próbálja. Ne zárja be a játékot, amíg ez a figyelmeztetés látszik.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/console.py" />
      <source>The room can see this screen, so answers stay hidden.</source>
      <translation>A terem látja ezt a képernyőt, ezért a válaszok rejtve maradnak.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Apply</source>
      <translation>Alkalmaz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>The room will read this</source>
      <translation>Ezt a terem is látja</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Reason</source>
      <translation>Indok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Name</source>
      <translation>Név</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>The game is over. To change a score, first undo its last reveal.</source>
      <translation>A játék véget ért. Pontmódosításhoz előbb vonja vissza az utolsó megoldást.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Withdraw a team, or let it rejoin</source>
      <translation>Csapat kivétele vagy visszavétele</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>A withdrawn team is skipped, is not asked and cannot win. Its open claim or attack lapses. Its lands stay, undefended. It can rejoin at any time.</source>
      <translation>A kivett csapat kimarad, nem kap kérdést, és nem nyerhet. Függő választása vagy támadása elvész. Területei megmaradnak, de védtelenek. Bármikor visszatérhet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>{team} (withdrawn)</source>
      <translation>{team} (kivéve)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Let it rejoin</source>
      <translation>Visszavétel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Withdraw it</source>
      <translation>Kivétel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Hand a land to a team</source>
      <translation>Terület átadása egy csapatnak</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Hand over</source>
      <translation>Átadás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>free</source>
      <translation>szabad</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Nobody: the land becomes free</source>
      <translation>Senki: a terület szabad lesz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Land</source>
      <translation>Terület</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>To</source>
      <translation>Kinek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>End it</source>
      <translation>Lezárás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Every pack in the library is in this game already.</source>
      <translation>A könyvtár minden csomagja benne van már a játékban.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Add a pack to this game</source>
      <translation>Csomag hozzáadása a játékhoz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Add</source>
      <translation>Hozzáadás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Pack</source>
      <translation>Csomag</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>What counts as right?</source>
      <translation>Mi számít helyesnek?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>The present answer is hidden, and what you type here replaces it.</source>
      <translation>A mostani válasz rejtve van; amit ide ír, az lép a helyére.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>This game is corrected, but its pack no longer has the question.</source>
      <translation>A játék javítva, de a kérdés már nincs a csomagjában.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entries.py" />
      <source>That is nearly the answer. Press R if it counts, or W if not.</source>
      <translation>Ez majdnem jó. Ha elfogadja, nyomjon R-t, ha nem, W-t.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entries.py" />
      <source>The other teams are on phones. To answer for one, mark it with ↑ or ↓.</source>
      <translation>A többi csapat telefonon válaszol. Ha helyettük írna, jelölje ki őket a ↑ vagy ↓ gombbal.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entries.py" />
      <source>Every team has answered. To change one, mark it with ↑ or ↓.</source>
      <translation>Minden csapat válaszolt. Módosításhoz jelöljön ki egyet a ↑ vagy ↓ gombbal.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entries.py" />
      <source>{team}: {why} Correct it, or press Esc.</source>
      <translation>{team}: {why} Javítsa, vagy nyomjon Esc-et.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entries.py" />
      <source>Erase</source>
      <translation>Törlés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entries.py" />
      <source>Next</source>
      <translation>Következő</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entry_rows.py" />
      <source>phone</source>
      <translation>telefon</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entry_rows.py" />
      <source>The answer of {name}</source>
      <translation>{name} válasza</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entry_rows.py" />
      <source>nearly?</source>
      <translation>majdnem?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entry_rows.py" />
      <source>entered</source>
      <translation>beírva</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entry_rows.py" />
      <source>no answer</source>
      <translation>nincs válasz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>The game should then end at {sooner}, not {later}. You can undo this.</source>
      <translation>A várható befejezés így {later} helyett {sooner}. Ez visszavonható.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>Shorten the game?</source>
      <translation>Lerövidíti a játékot?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>Shorten</source>
      <translation>Rövidítés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>If the game runs late, the console offers to shorten it.</source>
      <translation>Ha a játék csúszik, a vezérlő felajánlja a rövidítést.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>When must the game be over?</source>
      <translation>Mikorra érjen véget a játék?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>Finish by</source>
      <translation>Határidő</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>No limit</source>
      <translation>Nincs korlát</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>It is {now} now. Give a later time.</source>
      <translation>Most {now} van. Adjon meg későbbi időpontot.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>Expected finish {expected}.</source>
      <translation>Várható befejezés: {expected}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>Expected finish {expected}. You have until {due}.</source>
      <translation>Várható befejezés: {expected}. Határidő: {due}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>Expected finish {expected}, {n} minutes late.</source>
      <translation>
        <numerusform>Várható befejezés: {expected}, {n} perc késéssel.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Paused</source>
      <translation>Szünetel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The game is over</source>
      <translation>A játék véget ért</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Before play</source>
      <translation>Játék előtt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Choose a {place}</source>
      <translation>Válasszon: {place}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The game is saved at this step. Close it, and continue from Home next time.</source>
      <translation>A játék ennél a lépésnél el van mentve. Zárja be, és legközelebb folytassa a kezdőlapról.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The board explains {round}.</source>
      <translation>A tábla ezt magyarázza el: {round}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The guesses have run out.</source>
      <translation>Elfogytak a tippelős kérdések.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The questions have run out.</source>
      <translation>Elfogytak a kérdések.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Entered something wrong? Undo brings it back. Ctrl+Shift+K corrects it later too.</source>
      <translation>Elírt valamit? Vonja vissza. Később is javíthatja: Ctrl+Shift+K.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The board shows the standings until you close. The report is under Past games.</source>
      <translation>A tábla bezárásig az állást mutatja. A jelentés a Korábbi játékok között van.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Space or Page Down presses the big button. Page Up undoes. F1 lists the keys.</source>
      <translation>Szóköz vagy Page Down: a nagy gomb. Page Up: visszavonás. F1: billentyűk.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The board shows who is in which team. Start when everyone has found theirs.</source>
      <translation>A tábla mutatja, ki melyik csapatban van. Indítson, ha mindenki a helyén van.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Teams join by the code on the board. A team with no phone plays without one.</source>
      <translation>A csapatok a táblán látható kóddal csatlakoznak. Telefon nélkül is lehet játszani.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Each team needs paper and a pen, or a phone once Phones are on. The board explains the rules as you go.</source>
      <translation>Minden csapatnak papír és toll kell, vagy telefon, ha a Telefonok be van kapcsolva. A szabályokat a tábla menet közben elmagyarázza.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The board explains the rules next.</source>
      <translation>Most a tábla elmagyarázza a szabályokat.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Time is up. The clock decides nothing: ask for their choice, or give more time.</source>
      <translation>Lejárt az idő. Az óra nem dönt: kérje a választásukat, vagy adjon még időt.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>{n} more guesses</source>
      <translation>
        <numerusform>{n} tippelős kérdés</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>{n} more questions</source>
      <translation>
        <numerusform>{n} kérdés</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>No more guesses are left.</source>
      <translation>Nincs több tippelős kérdés.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>No more questions are left.</source>
      <translation>Nincs több kérdés.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Only {questions}.</source>
      <translation>Már csak {questions} van.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Add a pack, or ask aloud.</source>
      <translation>Adjon hozzá csomagot, vagy kérdezzen szóban.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Ready to start</source>
      <translation>Indulhat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>How to play</source>
      <translation>Így játszunk</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Next question</source>
      <translation>Következő kérdés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Read it out</source>
      <translation>Olvassa fel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Enter the answers</source>
      <translation>Írja be a válaszokat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Revealed</source>
      <translation>Megoldás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>End of the round</source>
      <translation>A forduló vége</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/key_editor.py" />
      <source>That is no answer to this question.</source>
      <translation>Ez nem válasz erre a kérdésre.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/key_editor.py" />
      <source>Type its letter</source>
      <translation>Írja be a betűjét</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/key_editor.py" />
      <source>Put ; between accepted spellings</source>
      <translation>Az elfogadott írásmódok közé tegyen ; jelet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Space or Page Down</source>
      <translation>Szóköz vagy Page Down</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>The big button</source>
      <translation>A nagy gomb</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Arrows, its name or number</source>
      <translation>Nyilak, név vagy szám</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>0, then Enter</source>
      <translation>0, majd Enter</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Pass</source>
      <translation>Passz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>A number, then Enter</source>
      <translation>Szám, majd Enter</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>The marked team's number</source>
      <translation>A kijelölt csapat száma</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>{first} to {last}, or –</source>
      <translation>{first}–{last} vagy –</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>The marked team's answer, or none</source>
      <translation>A kijelölt csapat válasza, vagy nincs válasz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>R or W</source>
      <translation>R vagy W</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Its words or number are right, or wrong</source>
      <translation>A szövege vagy száma helyes, illetve hibás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>↑ and ↓</source>
      <translation>↑ és ↓</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Mark another team</source>
      <translation>Másik csapat kijelölése</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>A row's number</source>
      <translation>Egy sor száma</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Mark that row, when entering letters</source>
      <translation>A sor kijelölése betűk beírásakor</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Backspace</source>
      <translation>Backspace</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Take back an answer</source>
      <translation>Válasz visszavétele</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Close</source>
      <translation>Bezárás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Read the rules</source>
      <translation>Szabályok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/media_panel.py" />
      <source>The question's pictures</source>
      <translation>A kérdés képei</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/media_panel.py" />
      <source>Volume</source>
      <translation>Hangerő</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/media_panel.py" />
      <source>Reveal</source>
      <translation>Megoldás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/media_panel.py" />
      <source>Video</source>
      <translation>Videó</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/media_panel.py" />
      <source>Sound</source>
      <translation>Hang</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/media_panel.py" />
      <source>Muted</source>
      <translation>Némítva</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/near_misses.py" />
      <source>Tick those that count. The others are wrong.</source>
      <translation>Pipálja ki, amit elfogad. A többi hibás.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/near_misses.py" />
      <source>The answer is {key}. {how}</source>
      <translation>A válasz: {key}. {how}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/near_misses.py" />
      <source>Which of these count?</source>
      <translation>Melyiket fogadja el?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/near_misses.py" />
      <source>All count</source>
      <translation>Mind jó</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones.py" />
      <source>Phones: {trouble} Play goes on with paper.</source>
      <translation>Telefonok: {trouble} A játék papíron folytatódik.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones.py" />
      <source>No phone has connected yet. It may be the firewall, isolated school Wi-Fi or mobile data, and a hotspot may help. Press Phones for more.</source>
      <translation>Még nem csatlakozott telefon. Oka lehet a tűzfal, az elszigetelt iskolai Wi-Fi vagy a mobilnet; egy hotspot segíthet. Bővebben: Telefonok.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones.py" />
      <source>Phones: {n}</source>
      <translation>Telefonok: {n}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Back to the game</source>
      <translation>Vissza a játékhoz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Phones that have joined</source>
      <translation>Csatlakozott telefonok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>No phone has joined yet.</source>
      <translation>Még nem csatlakozott telefon.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Remove this phone</source>
      <translation>Telefon eltávolítása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Close the door: no new phone may join</source>
      <translation>Kapuzárás: új telefon nem csatlakozhat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Start the clock and reveal by itself</source>
      <translation>Automatikus óraindítás és megoldás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Turn phones off</source>
      <translation>Telefonok ki</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Turn phones on</source>
      <translation>Telefonok be</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>No phone has connected yet. Why?</source>
      <translation>Még nem csatlakozott telefon. Miért?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>If none can connect</source>
      <translation>Ha egyik sem tud csatlakozni</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Teams can answer on phones that share this computer's network. They need no internet, app or account, and any team can stay on paper.</source>
      <translation>A csapatok olyan telefonon válaszolhatnak, amely egy hálózaton van ezzel a géppel. Nem kell internet, alkalmazás vagy fiók, és bárki maradhat papíron.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Teams join at {address}, code {code}.</source>
      <translation>Csatlakozás: {address}, kód: {code}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>{team}, phone {n}</source>
      <translation>{team}, {n}. telefon</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>connected</source>
      <translation>kapcsolódva</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>away</source>
      <translation>távol</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Who has joined</source>
      <translation>Ki csatlakozott</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Network</source>
      <translation>Hálózat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/picker.py" />
      <source>Or type {number} and Enter</source>
      <translation>Vagy írja be: {number}, majd Enter</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>The remote's code</source>
      <translation>A távirányító kódja</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>Renew the code</source>
      <translation>Új kód</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>The present remote stops working.</source>
      <translation>A mostani távirányító nem fog működni.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>Your remote</source>
      <translation>Az Ön távirányítója</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>A remote is connected.</source>
      <translation>Távirányító csatlakoztatva.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>Run the game from your own phone, and enter the paper teams' answers on it.</source>
      <translation>Vezesse a játékot a saját telefonjáról, és írja be rajta a papíros csapatok válaszait.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>Show the remote's code</source>
      <translation>Távirányító kódja</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>Whoever scans this code can see the answers.</source>
      <translation>Aki beolvassa ezt a kódot, látja a válaszokat.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>If a projector mirrors this screen, unplug it or switch it off first. Whoever scans this code can see the answers.</source>
      <translation>Ha projektor tükrözi ezt a képernyőt, előbb húzza ki vagy kapcsolja ki. Aki beolvassa ezt a kódot, látja a válaszokat.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>No projector shows this: show the code</source>
      <translation>Nincs kivetítve: jöhet a kód</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>The room may see this screen, so the code stays hidden. Give the board a screen of its own (F6), or unplug the projector for a moment.</source>
      <translation>A terem láthatja ezt a képernyőt, ezért a kód rejtve marad. Adjon a táblának külön képernyőt (F6), vagy húzza ki egy pillanatra a projektort.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>Hide the code</source>
      <translation>Kód elrejtése</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_controls.py" />
      <source>Mark each near miss right or wrong first.</source>
      <translation>Előbb bírálja el a kétes válaszokat.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_controls.py" />
      <source>The game is over. Close it on the laptop.</source>
      <translation>A játék véget ért. Zárja be a laptopon.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/scores.py" />
      <source>Edit…</source>
      <translation>Módosítás…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/scores.py" />
      <source>Rejoin</source>
      <translation>Visszavétel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/scores.py" />
      <source>{count} in hand</source>
      <translation>{count} kézben</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/scores.py" />
      <source>Rename…</source>
      <translation>Átnevezés…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/scores.py" />
      <source>Let {team} rejoin</source>
      <translation>{team} visszavétele</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/scores.py" />
      <source>Each step of the game will be listed here.</source>
      <translation>Itt jelenik meg a játék minden lépése.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/sound_control.py" />
      <source>Game sounds</source>
      <translation>Játékhangok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/step_panel.py" />
      <source>Clock</source>
      <translation>Óra</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/stepper.py" />
      <source>The computer is thinking…</source>
      <translation>A gép gondolkodik…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/stepper.py" />
      <source>Let the computer move</source>
      <translation>Lépjen a gép</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/stepper.py" />
      <source>Page Down</source>
      <translation>Page Down</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/stepper.py" />
      <source>Space</source>
      <translation>Szóköz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/top_bar.py" />
      <source>Game  ▾</source>
      <translation>Játék  ▾</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/drawing/photos.py" />
      <source>the picture is damaged</source>
      <translation>a kép sérült</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/autosave.py" />
      <source>Your changes are not saved yet. GM Studio keeps trying. {error}</source>
      <translation>A módosítások még nincsenek mentve. A GM Studio tovább próbálkozik. {error}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/autosave.py" />
      <source>The last changes could not be saved. {error}</source>
      <translation>Az utolsó módosításokat nem sikerült menteni. {error}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/autosave.py" />
      <source>Leave anyway?</source>
      <translation>Mégis kilép?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/autosave.py" />
      <source>Leave and lose them</source>
      <translation>Kilépés mentés nélkül</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/checker.py" />
      <source>Checking…</source>
      <translation>Ellenőrzés…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/checker.py" />
      <source>Not checked for problems</source>
      <translation>Nincs ellenőrizve</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>Details…</source>
      <translation>Adatok…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>Share…</source>
      <translation>Megosztás…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>Change the details</source>
      <translation>Adatok módosítása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>Save</source>
      <translation>Mentés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>Save as…</source>
      <translation>Mentés másként…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>GM Studio file</source>
      <translation>GM Studio-fájl</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>Writing {name}…</source>
      <translation>{name} írása…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>Saved {name}.</source>
      <translation>Mentve: {name}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/canvas.py" />
      <source>The grid</source>
      <translation>A rács</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/canvas.py" />
      <source>Paint</source>
      <translation>Festés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>About this layout</source>
      <translation>A pálya adatai</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Share this layout</source>
      <translation>A pálya megosztása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Try it</source>
      <translation>Kipróbálás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Wall</source>
      <translation>Fal</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Finish</source>
      <translation>Cél</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Empty</source>
      <translation>Üres</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Mirror</source>
      <translation>Tükrözés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Columns</source>
      <translation>Oszlopok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Rows</source>
      <translation>Sorok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Size</source>
      <translation>Méret</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Layouts</source>
      <translation>Pályák</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>To the finish</source>
      <translation>A célig</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Resize</source>
      <translation>Átméretezés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Change a house rule</source>
      <translation>Házi szabály módosítása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>No way</source>
      <translation>Nincs út</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>No start</source>
      <translation>Nincs rajt</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>{n} steps</source>
      <translation>
        <numerusform>{n} lépés</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>It cannot be played yet: {message}.</source>
      <translation>Még nem játszható: {message}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Drag to paint; the right button erases. Or use the arrows, with Space or Shift.</source>
      <translation>Húzással festhet, jobb gombbal törölhet. Vagy: nyilak és Szóköz vagy Shift.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>{n} players</source>
      <translation>
        <numerusform>{n} játékos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Players in the playtest</source>
      <translation>Játékosok a próbában</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Games in the playtest</source>
      <translation>Játszmák a próbában</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Run</source>
      <translation>Indítás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Make it fair</source>
      <translation>Kiegyenlítés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Tries other starts and walls. It may take some minutes.</source>
      <translation>Más rajtmezőket és falakat próbál ki. Percekig is tarthat.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Playtest</source>
      <translation>Gépi próba</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Playing…</source>
      <translation>Játszik…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Searching…</source>
      <translation>Keresés…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Trying other starts and walls. An edit ends the search.</source>
      <translation>Más rajtmezők és falak próbája. A szerkesztés leállítja a keresést.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Not yet: {message}.</source>
      <translation>Még nem: {message}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>The layout has changed. Run the playtest again to compare.</source>
      <translation>A pálya megváltozott. Az összevetéshez futtassa újra a próbát.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>The computer plays every seat, to show whether the layout is fair.</source>
      <translation>A gép mindenki helyett játszik, így kiderül, igazságos-e a pálya.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/share_bars.py" />
      <source>was {share}</source>
      <translation>volt: {share}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/share_bars.py" />
      <source>Stalled</source>
      <translation>Elakadt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>No colour is clearly ahead.</source>
      <translation>Egyik szín sincs egyértelmű előnyben.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>{first} has the advantage over {last}.</source>
      <translation>{first} előnyben van, {last} hátrányban.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>Wins in {games} games. A game takes about {usual:g} turns each; 1 in 20 takes over {long}.</source>
      <translation>Győzelmek {games} játszmában. Egy játszma kb. {usual:g} kör; 20-ból 1 hosszabb {long} körnél.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>{n} points</source>
      <translation>
        <numerusform>{n} pont</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>It is fair already, and unchanged: the shares in {games} games lie within {gap}.</source>
      <translation>Már igazságos, nem változott: {games} játszmában az arányok eltérése legfeljebb {gap}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>Made fair: {changes}. The shares in {games} fresh games lie within {gap}.</source>
      <translation>Kiegyenlítve: {changes}. {games} új játszmában az arányok eltérése legfeljebb {gap}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>The closest stalled in {share} of its games.</source>
      <translation>A legjobbnál az elakadt játszmák aránya {share} volt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>The closest had shares {gap} apart.</source>
      <translation>A legjobbnál az arányok eltérése {gap} volt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>Try a wider grid, or fewer obstacles.</source>
      <translation>Próbáljon szélesebb rácsot vagy kevesebb akadályt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>Search again, or try a longer way to the finish.</source>
      <translation>Keressen újra, vagy legyen hosszabb az út a célig.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>Nothing fair was found in {n} other layouts, so yours is unchanged.</source>
      <translation>
        <numerusform>{n} másik pálya között sem akadt igazságos, ezért az Öné nem változott.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>{colour} starts on {cell}</source>
      <translation>{colour} rajtja: {cell}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>{n} walls are added</source>
      <translation>
        <numerusform>{n} új fal</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>{n} walls are removed</source>
      <translation>
        <numerusform>{n} fal törölve</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>From the atlas</source>
      <translation>Az atlaszból</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Country</source>
      <translation>Ország</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Type a country or a continent</source>
      <translation>Írjon be egy országot vagy földrészt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Countries</source>
      <translation>Országok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>The atlas has no country of that name. Try its first letters.</source>
      <translation>Az atlaszban nincs ilyen nevű ország. Próbálja az első betűivel.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Lands</source>
      <translation>Területek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Language</source>
      <translation>Nyelv</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Fewer lands…</source>
      <translation>Kevesebb terület…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Cancel</source>
      <translation>Mégse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Edit it first</source>
      <translation>Előbb szerkesztem</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>So many lands make a long game. Try Fewer lands.</source>
      <translation>Ennyi területtel hosszú a játék. Próbálja: Kevesebb terület.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Merging…</source>
      <translation>Összevonás…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>{count} lands, merged</source>
      <translation>{count} terület, összevonva</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>{n} lands</source>
      <translation>
        <numerusform>{n} terület</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>The names and the whole board are in {language}.</source>
      <translation>A nevek és az egész tábla nyelve: {language}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>The names stay in {language}, whatever the board speaks.</source>
      <translation>A nevek nyelve a tábláétól függetlenül: {language}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Made with Natural Earth; borders follow ISO 3166 and the UN.</source>
      <translation>A Natural Earth adataiból; a határok az ISO 3166-ot és az ENSZ-t követik.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Add a border</source>
      <translation>Határ hozzáadása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Remove a border</source>
      <translation>Határ törlése</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Widest gap that is still a border</source>
      <translation>A legszélesebb rés, amely még határ</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Find afresh</source>
      <translation>Újrakeresés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Measures the gap again, and forgets your corrections</source>
      <translation>Újraméri a rést, és elveti a javításait</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>WIDEST GAP THAT IS STILL A BORDER</source>
      <translation>LEGSZÉLESEBB RÉS, AMELY MÉG HATÁR</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>{n} borders</source>
      <translation>
        <numerusform>{n} határ</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>{n} sea links</source>
      <translation>
        <numerusform>{n} tengeri átjáró</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Click a land to change its borders</source>
      <translation>Kattintson egy területre a határaihoz</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>{land} has {n} neighbours</source>
      <translation>
        <numerusform>{land}: {n} szomszéd</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Add…</source>
      <translation>Hozzáadás…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Remove…</source>
      <translation>Törlés…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Change the gap</source>
      <translation>A rés módosítása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Finding…</source>
      <translation>Keresés…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Find the borders</source>
      <translation>Határok keresése</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>Draw a rectangle</source>
      <translation>Téglalap rajzolása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>A grid of lands</source>
      <translation>Területrács</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>Make the lands</source>
      <translation>Létrehozás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>One to a line, row by row. Leave it empty for A1, A2, B1 and so on.</source>
      <translation>Soronként egy név, a rács sorrendjében. Üresen hagyva: A1, A2, B1 stb.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>Names</source>
      <translation>Nevek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>Draw a grid</source>
      <translation>Rács rajzolása</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>{n} lands were cropped away. Undo brings them back.</source>
      <translation>
        <numerusform>{n} terület levágva. Visszavonható.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>Crop</source>
      <translation>Levágás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/game_length.py" />
      <source> teams</source>
      <translation> csapat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/game_length.py" />
      <source>Teams</source>
      <translation>Csapatok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/game_length.py" />
      <source>A GAME TAKES ABOUT</source>
      <translation>EGY JÁTÉK NAGYJÁBÓL</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/game_length.py" />
      <source>With the original rules. Set-up can fit it to a lesson.</source>
      <translation>Az eredeti szabályokkal. A beállításnál tanórához igazítható.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/game_length.py" />
      <source>There are too few lands for {count} castles.</source>
      <translation>Túl kevés a terület {count} várhoz.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/game_length.py" />
      <source>Simulating…</source>
      <translation>Szimulálás…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/game_length.py" />
      <source>{minutes} min</source>
      <translation>{minutes} perc</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Choose lands</source>
      <translation>Területek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Join</source>
      <translation>Egyesítés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Keep the picture as the background</source>
      <translation>A kép maradjon háttérnek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Leave the rest as background</source>
      <translation>A többi maradjon háttérnek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Left out</source>
      <translation>Kimaradt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>LEFT OUT</source>
      <translation>KIMARADT</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Make the map</source>
      <translation>Térkép készítése</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Enter</source>
      <translation>Enter</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>The lands that you have chosen and joined are not stored until the map is made.</source>
      <translation>A kiválasztott és egyesített területek csak a térkép elkészítésével mentődnek.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Leave without making the map?</source>
      <translation>Kilép a térkép elkészítése nélkül?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Leave</source>
      <translation>Kilépés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Layer</source>
      <translation>Réteg</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Names from</source>
      <translation>Nevek forrása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Choose lands by</source>
      <translation>Válogatás alapja</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Only</source>
      <translation>Csak</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Far-off parts</source>
      <translation>Távoli részek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>TITLE</source>
      <translation>CÍM</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>A new map from this {kind}</source>
      <translation>Új térkép ebből: {kind}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Maps</source>
      <translation>Térképek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>clicks and loops</source>
      <translation>kattintás és lasszó</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>{n} lands, of at most {most}</source>
      <translation>
        <numerusform>{n} terület, legfeljebb {most} lehet</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>all</source>
      <translation>mind</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Only {wanted}</source>
      <translation>Csak {wanted}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>All lands</source>
      <translation>Minden terület</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Read again</source>
      <translation>Újraolvasás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Reading…</source>
      <translation>Beolvasás…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>New map</source>
      <translation>Új térkép</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Finding the borders…</source>
      <translation>Határok keresése…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Keep them in place</source>
      <translation>Maradjanak a helyükön</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Move them into insets</source>
      <translation>Melléktérképre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Drop them</source>
      <translation>Maradjanak ki</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Click a region to add or remove it. Drag a loop to keep only what is inside; Shift adds.</source>
      <translation>Kattintással vehet fel vagy ki egy régiót. Körberajzolva csak a belseje marad; Shifttel hozzáad.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Click two regions to make one land of them.</source>
      <translation>Kattintson két régióra, és egy terület lesz belőlük.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Short name</source>
      <translation>Rövid név</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Shown where the full name does not fit</source>
      <translation>Ott látszik, ahol a teljes név nem fér ki</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Value</source>
      <translation>Érték</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Suggest it for a castle</source>
      <translation>Javasolt várhely</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Make scenery</source>
      <translation>Legyen díszlet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>It is drawn, but not played on</source>
      <translation>Látszik, de nem vesz részt a játékban</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Delete</source>
      <translation>Törlés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Duplicate</source>
      <translation>Kettőzés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Type its name, then Enter</source>
      <translation>Írja be a nevét, majd Enter</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Click a land</source>
      <translation>Kattintson egy területre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Rename</source>
      <translation>Átnevezés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Change a land's short name</source>
      <translation>Rövid név módosítása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Change a land's value</source>
      <translation>Területérték módosítása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Suggest a castle</source>
      <translation>Várhely javaslása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Suggest no castle</source>
      <translation>Várhely visszavonása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_tools.py" />
      <source>Make a land</source>
      <translation>Terület létrehozása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_tools.py" />
      <source>Move a land</source>
      <translation>Terület mozgatása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_tools.py" />
      <source>Move a circle</source>
      <translation>Korong mozgatása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_tools.py" />
      <source>Move a name</source>
      <translation>Név mozgatása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_tools.py" />
      <source>Merge</source>
      <translation>Összevonás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_tools.py" />
      <source>{one} and {other} are no longer neighbours.</source>
      <translation>{one} és {other} már nem szomszédos.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_tools.py" />
      <source>{one} and {other} are now neighbours.</source>
      <translation>{one} és {other} mostantól szomszédos.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_controls.py" />
      <source>Merges neighbours, down to as many lands as you want</source>
      <translation>Szomszédokat von össze, amíg annyi terület marad, amennyit kér</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/maps/merge_controls.py" />
      <source>Merge to {n} lands</source>
      <translation>
        <numerusform>Összevonás {n} területre</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_controls.py" />
      <source>{count} lands are now {name}.</source>
      <translation>{count} területből ez lett: {name}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>Fewer lands</source>
      <translation>Kevesebb terület</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>Nothing</source>
      <translation>Semmi</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>Join lands with the same</source>
      <translation>Egyesítés, ha azonos:</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>Point at a land to see what it is made of.</source>
      <translation>Mutasson egy területre, és látja, miből áll.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>and {count} more</source>
      <translation>és még {count}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>Neighbours merge into lands of like size. Fewer lands make a shorter game.</source>
      <translation>A szomszédokból hasonló méretű területek lesznek. Kevesebb területtel rövidebb a játék.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>FIRST JOIN LANDS WITH THE SAME</source>
      <translation>ELŐBB EGYESÍTÉS, HA AZONOS</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>of {count}</source>
      <translation>/ {count}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>LANDS</source>
      <translation>TERÜLETEK</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>name, less North or South</source>
      <translation>név, égtáj nélkül</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>About this map</source>
      <translation>A térkép adatai</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>Share this map</source>
      <translation>A térkép megosztása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>Play</source>
      <translation>Játék</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>As the room sees it</source>
      <translation>Ahogy a terem látja</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>Simplify</source>
      <translation>Egyszerűsítés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>Fewer points in every outline, with no gaps opened</source>
      <translation>Kevesebb pont minden körvonalban, rések nélkül</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>Draw the first land on the sheet.</source>
      <translation>Rajzolja meg az első területet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>The board at the start of a game for four teams.</source>
      <translation>A tábla egy négycsapatos játék elején.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>castle</source>
      <translation>vár</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>No borders</source>
      <translation>Nincs határa</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>From {before} points to {after}.</source>
      <translation>{before} pontból {after} maradt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/region_picker.py" />
      <source>Add or remove a land</source>
      <translation>Terület felvétele vagy kivétele</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/region_picker.py" />
      <source>Join two regions</source>
      <translation>Két régió egyesítése</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/region_picker.py" />
      <source>Lasso</source>
      <translation>Lasszó</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/shape_tools.py" />
      <source>Move a point</source>
      <translation>Pont mozgatása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/shape_tools.py" />
      <source>Remove a point</source>
      <translation>Pont törlése</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/shape_tools.py" />
      <source>Draw a land</source>
      <translation>Terület rajzolása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/shape_tools.py" />
      <source>Split a land</source>
      <translation>Terület kettévágása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Select</source>
      <translation>Kijelölés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Click a land, then drag its circle or its name. Shift and a drag moves the land. A double click on scenery makes it a land. Shift and clicks select several, and M merges them.</source>
      <translation>Kattintson egy területre, majd húzza a korongját vagy a nevét. Shifttel húzva a terület mozog. Dupla kattintásra a díszletből terület lesz. Shifttel többet is kijelölhet, az M összevonja őket.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Points</source>
      <comment>tool</comment>
      <translation>Pontok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Drag a point, or an edge to make one. Neighbours follow. A double click removes a point.</source>
      <translation>Húzzon egy pontot, vagy új ponthoz egy élt. A szomszédok követik. A dupla kattintás törli a pontot.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Draw</source>
      <comment>tool</comment>
      <translation>Rajzolás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Drag around a new land, or click its corners and press Enter. It stops at its neighbours' borders. Shift keeps a line straight.</source>
      <translation>Rajzolja körbe az új területet, vagy kattintson a sarkaira, majd Enter. A szomszédok határánál megáll. Shifttel egyenes a vonal.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Rectangle</source>
      <translation>Téglalap</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Drag from corner to corner. It lines up with its neighbours, and stops at their borders. Shift makes a square.</source>
      <translation>Húzza saroktól sarokig. Igazodik a szomszédokhoz, és a határuknál megáll. Shifttel négyzet lesz.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Grid</source>
      <translation>Rács</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Drag over the place for rows and columns of lands, such as a classroom's desks.</source>
      <translation>Jelölje ki húzással a sorokba és oszlopokba rendezett területek, például a padok helyét.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Drag around the part of the map to keep. Enter trims the sheet to its lands.</source>
      <translation>Kerítse körbe a térkép megtartandó részét. Az Enter a területekhez igazítja a lapot.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Split</source>
      <translation>Vágás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Drag a line across a land, or click along it and press Enter. Shift keeps it straight.</source>
      <translation>Húzzon vonalat a területen át, vagy kattintgassa végig, majd Enter. Shifttel egyenes marad.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Click the land that keeps its name, and then the one that joins it. Or select several with Shift and clicks, and press M.</source>
      <translation>Kattintson arra, amelyik megtartja a nevét, majd arra, amelyik beleolvad. Vagy jelöljön ki többet Shifttel, és nyomjon M-et.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Borders</source>
      <translation>Határok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Click two lands to add or remove their border. Dashed lines cross the sea.</source>
      <translation>Kattintson két területre a határuk felvételéhez vagy törléséhez. A szaggatott vonal tengeren át vezet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Picture to trace</source>
      <translation>Átrajzolandó kép</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Choose a picture…</source>
      <translation>Kép választása…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Show it on the board too</source>
      <translation>Látsszon a táblán is</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Remove the picture</source>
      <translation>Kép eltávolítása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>A picture to trace</source>
      <translation>Átrajzolandó kép</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Show the picture on the board</source>
      <translation>A kép látsszon a táblán</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Keep the picture off the board</source>
      <translation>A kép ne látsszon a táblán</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Add a picture</source>
      <translation>Kép hozzáadása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>The room sees the picture behind the lands.</source>
      <translation>A terem látja a képet a területek mögött.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Draw over the picture. Only you see it: it is not on the board.</source>
      <translation>Rajzoljon a képre. Csak Ön látja, a táblán nincs rajta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/viewport.py" />
      <source>Map</source>
      <translation>Térkép</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/viewport.py" />
      <source>Zoom out</source>
      <translation>Kicsinyítés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/viewport.py" />
      <source>Zoom in</source>
      <translation>Nagyítás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/viewport.py" />
      <source>Fit</source>
      <translation>Teljes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/viewport.py" />
      <source>Fit the whole map</source>
      <translation>A teljes térkép mutatása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/problem_list.py" />
      <source>Check now</source>
      <translation>Ellenőrzés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/problem_list.py" />
      <source>Problems</source>
      <translation>Hibák</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/problem_list.py" />
      <source>{n} problems</source>
      <translation>
        <numerusform>{n} hiba</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/problem_list.py" />
      <source>✓ No problems</source>
      <translation>✓ Nincs hiba</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Tag…</source>
      <translation>Címke…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Move…</source>
      <translation>Áthelyezés…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Copy…</source>
      <translation>Másolás…</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Deleted {n} questions. Undo takes that back.</source>
      <translation>
        <numerusform>{n} kérdés törölve. Visszavonható.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Delete {n} questions</source>
      <translation>
        <numerusform>{n} kérdés törlése</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Tag {n} questions</source>
      <translation>
        <numerusform>{n} kérdés címkézése</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>With commas between</source>
      <translation>Vesszővel elválasztva</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Remove</source>
      <translation>Eltávolítás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>As it is</source>
      <translation>Változatlan</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>None</source>
      <translation>Nincs</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Add tags</source>
      <translation>Új címkék</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Remove tags</source>
      <translation>Törlendő címkék</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Move {n} questions</source>
      <translation>
        <numerusform>{n} kérdés áthelyezése</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Copy {n} questions</source>
      <translation>
        <numerusform>{n} kérdés másolása</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Moved {n} questions to {pack}.</source>
      <translation>
        <numerusform>{n} kérdés áthelyezve ide: {pack}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Copied {n} questions to {pack}.</source>
      <translation>
        <numerusform>{n} kérdés átmásolva ide: {pack}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>Play</source>
      <comment>clip</comment>
      <translation>Lejátszás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>Start</source>
      <comment>clip</comment>
      <translation>Kezdet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>End</source>
      <translation>Vég</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>its end</source>
      <translation>a vége</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>from</source>
      <translation>ettől</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>to</source>
      <translation>eddig</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>the clip is over by {time}</source>
      <translation>a klip hossza csak {time}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>the end must come after the start</source>
      <translation>a vége legyen később, mint a kezdete</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>In questions, options, worded answers, units, notes and sources.</source>
      <translation>Kérdésekben, opciókban, szöveges válaszokban, mértékegységekben, megjegyzésekben és forrásokban.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Find and replace</source>
      <translation>Keresés és csere</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Find</source>
      <translation>Keresés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>This pack</source>
      <translation>Ez a csomag</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>The whole library</source>
      <translation>A teljes könyvtár</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Match the case</source>
      <translation>Kis- és nagybetű számít</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Whole words only</source>
      <translation>Csak teljes szavak</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Replace with</source>
      <translation>Csere erre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>In</source>
      <translation>Hol</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Type what to find.</source>
      <translation>Írja be, mit keres.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>{n} questions stay as they are: each would lose its text, its answer or an option.</source>
      <translation>
        <numerusform>{n} kérdés változatlan marad: elveszne a szövege, a válasza vagy egy opciója.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>There is no “{words}” to replace.</source>
      <translation>Nincs cserélhető „{words}”.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>{places} in {questions}</source>
      <translation>{places} ({questions})</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>{n} places</source>
      <translation>
        <numerusform>{n} találat</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Replace “{old}” with “{new}”</source>
      <translation>Csere: „{old}” → „{new}”</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Replace</source>
      <translation>Csere</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Replaced {count}. Undo takes that back.</source>
      <translation>Cserélve: {count}. Visszavonható.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Ctrl+K goes to the next kind</source>
      <translation>Ctrl+K: következő típus</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>True/false</source>
      <translation>Igaz/hamis</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>It is true</source>
      <translation>Igaz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>It is false</source>
      <translation>Hamis</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Media</source>
      <translation>Média</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>You can also drop a picture, a sound or a video here</source>
      <translation>Képet, hangot vagy videót ide is húzhat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>The question</source>
      <translation>A kérdés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source> s</source>
      <translation> mp</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Usual time</source>
      <translation>Alapidő</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Seconds</source>
      <translation>Másodperc</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>This question's own seconds, in place of the session's</source>
      <translation>A kérdés saját ideje, a játéktervé helyett</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Note</source>
      <translation>Megjegyzés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>A note for after the reveal</source>
      <translation>Megjegyzés a megoldás utánra</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Tags, with commas between</source>
      <translation>Címkék, vesszővel elválasztva</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Keep the order</source>
      <translation>Kötött sorrend</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Otherwise each game shuffles the options</source>
      <translation>Különben minden játék megkeveri az opciókat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Type between the braces. Tab goes on.</source>
      <translation>Írjon a kapcsos zárójelek közé. Tovább: Tab.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Enter goes to the next field, and then to the next question.</source>
      <translation>Az Enter a következő mezőre, majd a következő kérdésre lép.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/formula_bar.py" />
      <source>Power</source>
      <translation>Hatvány</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/formula_bar.py" />
      <source>Index</source>
      <translation>Index</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/formula_bar.py" />
      <source>Fraction</source>
      <translation>Tört</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/formula_bar.py" />
      <source>Root</source>
      <translation>Gyök</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/formula_bar.py" />
      <source>Symbols</source>
      <translation>Jelek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/formula_bar.py" />
      <source>As formula: Ctrl+M</source>
      <translation>Képletként: Ctrl+M</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/formula_bar.py" />
      <source>Make it a formula</source>
      <translation>Képletté alakítás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>The clipboard</source>
      <translation>A vágólap</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>{name} was not added: you had left its question.</source>
      <translation>{name} nem lett hozzáadva: közben másik kérdésre lépett.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>Reading {name}…</source>
      <translation>{name} beolvasása…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>Choose the question that {name} is for first.</source>
      <translation>{name}: előbb válassza ki, melyik kérdéshez tartozik.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>A picture…</source>
      <translation>Kép…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>Remove the clip</source>
      <translation>Klip eltávolítása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>A sound or video…</source>
      <translation>Hang vagy videó…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>A picture for the reveal…</source>
      <translation>Kép a megoldáshoz…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>Remove the reveal's picture</source>
      <translation>A megoldás képének eltávolítása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>A picture for option {letter}…</source>
      <translation>{letter} opció képe…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>Remove option {letter}'s picture</source>
      <translation>{letter} opció képének eltávolítása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>Sound and video ({patterns})</source>
      <translation>Hang és videó ({patterns})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>Add a sound or video</source>
      <translation>Hang vagy videó hozzáadása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_choice.py" />
      <source>A pack needs a title.</source>
      <translation>A csomagnak cím kell.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_choice.py" />
      <source>A new pack</source>
      <translation>Új csomag</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_choice.py" />
      <source>Title of the new pack</source>
      <translation>Az új csomag címe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_choice.py" />
      <source>Its title</source>
      <translation>Címe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_edits.py" />
      <source>New pack {title}</source>
      <translation>Új csomag: {title}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/pack_edits.py" />
      <source>Saving {n} questions…</source>
      <translation>
        <numerusform>{n} kérdés mentése…</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_edits.py" />
      <source>The change could not be saved. {error}</source>
      <translation>A módosítást nem sikerült menteni. {error}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_list.py" />
      <source>Packs</source>
      <translation>Csomagok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_list.py" />
      <source>All questions</source>
      <translation>Minden kérdés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_problems.py" />
      <source>(no text)</source>
      <translation>(nincs szöveg)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_problems.py" />
      <source>no font on this computer has {characters}</source>
      <translation>a gép egyik betűtípusában sincs meg: {characters}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>{selected} of {listed} selected</source>
      <translation>{selected}/{listed} kijelölve</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Type the first question, paste some rows, or drop a file.</source>
      <translation>Írja be az első kérdést, illesszen be sorokat, vagy húzzon ide egy fájlt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>{title} is in the bin. Undo brings it back.</source>
      <translation>{title} a lomtárba került. Visszavonható.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Delete {title}</source>
      <translation>{title} törlése</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Import</source>
      <translation>Importálás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>From a file…</source>
      <translation>Fájlból…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>From the clipboard</source>
      <translation>Vágólapról</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Save a blank spreadsheet to fill in…</source>
      <translation>Üres, kitölthető táblázat mentése…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Play this pack</source>
      <translation>Játék a csomaggal</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>New pack</source>
      <translation>Új csomag</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Title and details…</source>
      <translation>Cím és adatok…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Find and replace…</source>
      <translation>Keresés és csere…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Earlier versions…</source>
      <translation>Korábbi változatok…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Delete this pack</source>
      <translation>A csomag törlése</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>New question</source>
      <translation>Új kérdés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/question_pane.py" />
      <source>Edit a question</source>
      <translation>Kérdés szerkesztése</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/reordering.py" />
      <source>Open a pack to change the order of its questions.</source>
      <translation>A sorrend módosításához nyisson meg egy csomagot.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>Make it</source>
      <translation>Létrehozás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>Rivers of Europe, for example</source>
      <translation>Például: Európa folyói</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>About this pack</source>
      <translation>A csomag adatai</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>Colleagues can edit a GM Studio pack and send it back; their changes merge with yours.</source>
      <translation>A GM Studio-csomagot a kollégái szerkeszthetik és visszaküldhetik; a módosításaik összefésülődnek az Önéivel.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>Share this pack</source>
      <translation>A csomag megosztása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>File</source>
      <translation>Fájl</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>Saved {name}. Fill it in, and drop it on this window.</source>
      <translation>Mentve: {name}. Töltse ki, és húzza erre az ablakra.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>The language is a code such as en, de or pt-BR.</source>
      <translation>A nyelv egy kód, például hu, en vagy pt-BR.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>Details of {title}</source>
      <translation>{title} adatai</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/thumbnails.py" />
      <source>Its picture. Media removes it.</source>
      <translation>A kérdés képe. A Média gombbal távolítható el.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>Description</source>
      <translation>Leírás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>Authors</source>
      <translation>Szerzők</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>Licence</source>
      <translation>Licenc</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>CC-BY-4.0, for example</source>
      <translation>Például: CC-BY-4.0</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>Where it comes from</source>
      <translation>Honnan származik</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>A code such as en, de or pt-BR</source>
      <translation>Kód, például hu, en vagy pt-BR</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>Version</source>
      <translation>Verzió</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>1, for example</source>
      <translation>Például: 1</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>All rights reserved</source>
      <translation>Minden jog fenntartva</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/undo.py" />
      <source>Drop the unsaved changes</source>
      <translation>A nem mentett módosítások elvetése</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>MINUTES</source>
      <translation>PERC</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>QUESTIONS</source>
      <translation>KÉRDÉS</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>GUESSES</source>
      <translation>TIPP</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>LONGEST WAIT</source>
      <translation>MAX. VÁRAKOZÁS</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source> min</source>
      <translation> perc</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>Minutes for the game</source>
      <translation>A játékra szánt percek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>Fair castles</source>
      <translation>Igazságos várak</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>Fit to my questions</source>
      <translation>A kérdéseimhez</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>A typical game takes {typical} minutes, and you have {limit}.</source>
      <translation>Egy átlagos játék {typical} perc, Önnek {limit} perce van.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>Fit to {n} minutes</source>
      <translation>
        <numerusform>Férjen {n} percbe</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>{minutes} if it runs slow</source>
      <translation>lassú tempóban {minutes}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>need {need}, have {have}</source>
      <translation>{need} kell, {have} van</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>up to {minutes} min</source>
      <translation>legfeljebb {minutes} perc</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>From {n} simulated games.</source>
      <translation>
        <numerusform>{n} szimulált játék alapján.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Circles</source>
      <translation>Korongok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/picker.py" />
      <source>Lands that can be chosen</source>
      <translation>Választható területek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/picker.py" />
      <source>Click a land, use the arrow keys, or type its number or name. Enter chooses.</source>
      <translation>Kattintson egy területre, használja a nyilakat, vagy írja be a számát, nevét. Választás: Enter.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/picker.py" />
      <source>{name} cannot be chosen</source>
      <translation>{name} nem választható</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/picker.py" />
      <source>{verb} a land</source>
      <translation>{verb}: terület</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/picker.py" />
      <source>{verb} {land}</source>
      <translation>{verb}: {land}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/picker.py" />
      <source>No land is called or numbered “{typed}”.</source>
      <translation>Nincs „{typed}” nevű vagy számú terület.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Clocks</source>
      <translation>Órák</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Choosing a land</source>
      <translation>Területválasztás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>House rules</source>
      <translation>Házi szabályok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>With nothing at stake</source>
      <translation>Akinek nincs tétje</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>A team watches</source>
      <translation>Csak figyel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Answers for a mark</source>
      <translation>Striguláért felel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Guesses</source>
      <translation>Tippelés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Are asked</source>
      <translation>Van</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>None are asked</source>
      <translation>Nincs</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Who starts a turn</source>
      <translation>Ki kezdi a kört</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>The next team</source>
      <translation>A következő</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>The same team</source>
      <translation>Mindig ugyanaz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Lowest score</source>
      <translation>A sereghajtó</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Expansion turns</source>
      <translation>Terjeszkedési körök</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>A boxed-in team</source>
      <translation>Bekerített csapat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Is skipped</source>
      <translation>Kimarad</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Claims anywhere</source>
      <translation>Bárhol választ</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Tied guesses</source>
      <translation>Egyforma tippek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Guess again</source>
      <translation>Új tipp</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>All take a land</source>
      <translation>Mind foglal</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>A guess wins</source>
      <translation>A tipp nyereménye</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>One land</source>
      <translation>Egy terület</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Two; second gets one</source>
      <translation>Kettő; a másodiké egy</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>War turns</source>
      <translation>Háborús körök</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Questions in all</source>
      <translation>Összes kérdés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Attacks</source>
      <translation>Támadások</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>One duel at a time</source>
      <translation>Egyenként</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>All on one question</source>
      <translation>Egy kérdéssel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Castles</source>
      <translation>Várak</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Can be besieged</source>
      <translation>Ostromolhatók</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Are safe</source>
      <translation>Védettek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Fall with all lands</source>
      <translation>Mindent visznek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Circles on a castle</source>
      <translation>Korong a váron</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Original rules</source>
      <translation>Eredeti szabályok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Whole class</source>
      <translation>Egész osztály</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Presets</source>
      <translation>Sablonok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Guesses and duels. Best for up to four teams.</source>
      <translation>Tippek és párbajok. Legfeljebb négy csapatnak ideális.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Every team answers every question.</source>
      <translation>Minden csapat minden kérdésre válaszol.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Your own mix of rules.</source>
      <translation>Saját szabályok.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>From the atlas…</source>
      <translation>Az atlaszból…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>Rules and clocks</source>
      <translation>Szabályok és órák</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>Set up Conquest</source>
      <translation>Hódítás beállítása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>This session's map has been deleted, so another is chosen.</source>
      <translation>A játékterv térképét törölték, ezért másik van kiválasztva.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>Reading past games…</source>
      <translation>Korábbi játékok beolvasása…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>The library has no map. Make one from Home.</source>
      <translation>A könyvtárban nincs térkép. Készítsen egyet a kezdőlapról.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>Each castle shows its chance. Click a land to put {team} there.</source>
      <translation>A várakon az esélyük látszik. Kattintson egy területre, és oda kerül: {team}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>Trying it in simulated games…</source>
      <translation>Próba szimulált játékokkal…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>Nothing fits, so this is the shortest game.</source>
      <translation>Semmi sem fér bele, ez a legrövidebb játék.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>About {minutes}, with {expansion} of Expansion and {war} of War.</source>
      <translation>Kb. {minutes}; Terjeszkedés: {expansion}, Háború: {war}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>{n} minutes</source>
      <translation>
        <numerusform>{n} perc</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>{n} turns</source>
      <translation>
        <numerusform>{n} kör</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>All attack on one question.</source>
      <translation>Egy kérdés dönt minden támadásról.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>A guess wins one land.</source>
      <translation>A tipp egy területet ér.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>The best guess wins two lands, and the second one.</source>
      <translation>A legjobb tipp két területet ér, a második egyet.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>The game asks {n} right-or-wrong questions, in about {minutes}.</source>
      <translation>
        <numerusform>A játékban {n} jó/rossz kérdés lesz, a hossza kb. {minutes}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>No guess is asked.</source>
      <translation>Nem lesz tippelés.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>No even start was found. At best, the chances run from {low} to {high}.</source>
      <translation>Nincs kiegyenlített kezdés. A legjobb esetben az esélyek: {low}–{high}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>Confirmed on fresh games: the chances run from {low} to {high}.</source>
      <translation>Új játékokon ellenőrizve az esélyek: {low}–{high}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Triangle</source>
      <translation>Háromszög</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Square</source>
      <translation>Négyzet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Diamond</source>
      <translation>Rombusz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Star</source>
      <translation>Csillag</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Cross</source>
      <translation>Kereszt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Heart</source>
      <translation>Szív</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Moon</source>
      <translation>Hold</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Ring</source>
      <translation>Gyűrű</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Symbol of team {number}</source>
      <translation>{number}. csapat jele</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Name of team {number}</source>
      <translation>{number}. csapat neve</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Castle of team {number}</source>
      <translation>{number}. csapat vára</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>teams</source>
      <translation>csapat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Castles far apart</source>
      <translation>Távoli várak</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Auto: {land}</source>
      <translation>Auto: {land}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Automatic</source>
      <translation>Automatikus</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>{n} pupils…</source>
      <translation>
        <numerusform>{n} diák…</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Class list…</source>
      <translation>Névsor…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/length_label.py" />
      <source>From games between computer players, at an assumed pace.</source>
      <translation>Gépi játékosok játszmái alapján, becsült tempóval.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>OR ENTER A REAL DIE</source>
      <translation>VAGY VALÓDI DOBÁS</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>The die shows {typed}</source>
      <translation>A dobás: {typed}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Roll the die</source>
      <translation>Dobás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Choose a cell</source>
      <translation>Válasszon mezőt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Shift {source} to {name}</source>
      <translation>Áthelyezés: {source} → {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Pick up {name}</source>
      <translation>Felvétel: {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Place on {name}</source>
      <translation>Lerakás: {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Swap with {name}</source>
      <translation>Helycsere: {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Step to {name}</source>
      <translation>Lépés: {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Space rolls on the board. For a real die, type its number and Enter.</source>
      <translation>A Szóköz a táblán dob. Valódi kockánál írja be a számot, majd Enter.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Now choose where it goes. Esc puts it down again.</source>
      <translation>Most válassza ki az új helyét. Az Esc visszateszi.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Click a cell, use the arrow keys, or type it, as in d4. Enter chooses.</source>
      <translation>Kattintson egy mezőre, használja a nyilakat, vagy írja be (pl. d4). Választás: Enter.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>To shift an obstacle, choose it first, or drag it.</source>
      <translation>Akadály áthelyezéséhez előbb válassza ki, vagy húzza át.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>The board has no cell “{typed}”.</source>
      <translation>A táblán nincs „{typed}” mező.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Computer: {level}</source>
      <translation>Gép: {level}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>A person</source>
      <translation>Ember</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Name of player {number}</source>
      <translation>{number}. játékos neve</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Who plays as player {number}</source>
      <translation>{number}. játékos: ki játssza</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Draw pupils</source>
      <translation>Diákok sorsolása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Nobody is drawn again until all have had a turn.</source>
      <translation>Senkit sem sorsol ki újra, amíg mindenki sorra nem került.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>players</source>
      <translation>játékos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Roll dice for the colours</source>
      <translation>Kockadobás a színekért</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Players</source>
      <translation>Játékosok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Player {number}</source>
      <translation>{number}. játékos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Obstacles each</source>
      <translation>Akadály fejenként</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Most in a row</source>
      <translation>Soronként max.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Steps</source>
      <translation>Lépések</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Diagonal too</source>
      <translation>Átlósan is</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Straight only</source>
      <translation>Csak egyenesen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>A player shifts</source>
      <translation>Áthelyezhető</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Own obstacles</source>
      <translation>Saját akadály</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Any obstacle</source>
      <translation>Bármelyik</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>The finish</source>
      <translation>A cél</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Can be blocked</source>
      <translation>Elzárható</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Stays free</source>
      <translation>Szabad marad</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Turns each</source>
      <translation>Körök száma</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>An answer earns</source>
      <translation>A jó válaszért jár</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>No questions</source>
      <translation>Nincs kérdés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>The obstacle</source>
      <translation>Az akadály</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>The whole turn</source>
      <translation>Az egész kör</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>A question is for</source>
      <translation>A kérdést kapja</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>The player at it</source>
      <translation>A soros játékos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>All, for the report</source>
      <translation>Mind, a jelentéshez</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Each turn</source>
      <translation>Egy kör</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>A question</source>
      <translation>Egy kérdés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/setup_page.py" />
      <source>Layout</source>
      <translation>Pálya</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/setup_page.py" />
      <source>Set up Escape</source>
      <translation>Szökés beállítása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/setup_page.py" />
      <source>This session's layout has been deleted, so another is chosen.</source>
      <translation>A játékterv pályáját törölték, ezért másik van kiválasztva.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/setup_page.py" />
      <source>Use {title}, which is balanced for three</source>
      <translation>Legyen {title}: három főre kiegyenlített</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/setup_page.py" />
      <source>The library has no layout. Make one from Home.</source>
      <translation>A könyvtárban nincs pálya. Készítsen egyet a kezdőlapról.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/quiz/cover.py" />
      <source>{n} ROUNDS</source>
      <translation>
        <numerusform>{n} FORDULÓ</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/paper.py" />
      <source>Answer sheets</source>
      <translation>Válaszlapok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Rounds</source>
      <translation>Fordulók</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Tick a pack for each round.</source>
      <translation>Fordulónként pipáljon ki egy csomagot.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Earlier</source>
      <translation>Előrébb</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Later</source>
      <translation>Hátrébb</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>All</source>
      <translation>Mind</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>As in the pack</source>
      <translation>Mint a csomagban</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Shuffled, fresh ones first</source>
      <translation>Keverve, az újak elöl</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>No clock</source>
      <translation>Nincs óra</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>A rough figure, from the clocks and the number of teams.</source>
      <translation>Durva becslés az órák és a csapatok száma alapján.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Questions a round</source>
      <translation>Kérdés fordulónként</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Their order</source>
      <translation>Sorrendjük</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Clock for a question</source>
      <translation>Idő egy kérdésre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Clock for a guess</source>
      <translation>Idő egy tippre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Set up Quiz</source>
      <translation>Kvíz beállítása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>{pack} has no such questions, so its round is left out.</source>
      <translation>{pack}: nincs benne ilyen kérdés, a fordulója kimarad.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>A round has at most {most} questions, and {pack} has more.</source>
      <translation>Egy forduló legfeljebb {most} kérdés, {pack} pedig többet tartalmaz.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>{asked} of its {count} questions</source>
      <translation>{count} kérdésből {asked}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/teams.py" />
      <source>Number of teams</source>
      <translation>Csapatok száma</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/teams.py" />
      <source>Single players</source>
      <translation>Egyéni játékosok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/teams.py" />
      <source>Who plays</source>
      <translation>Kik játszanak</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/teams.py" />
      <source>A quiz has {least} to {most} players, and this list has {count}.</source>
      <translation>A kvízt {least}–{most} játékos játszhatja, a névsorban {count} van.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/card_editor.py" />
      <source>Option {letter}</source>
      <translation>{letter} opció</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/card_editor.py" />
      <source>Add an option</source>
      <translation>Új opció</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/card_editor.py" />
      <source>Done</source>
      <translation>Kész</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/card_editor.py" />
      <source>An empty option is removed.</source>
      <translation>Az üres opció törlődik.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>The document</source>
      <translation>A dokumentum</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>Lets no line like it follow (L)</source>
      <translation>A hasonló sorok ne kövessék (L)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>This is</source>
      <translation>Ez a sor</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>{count} more changed. Only this line</source>
      <translation>Még {count} módosult. Csak ez a sor</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>left out</source>
      <translation>kimarad</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>question</source>
      <translation>kérdés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>answer</source>
      <translation>válasz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>right</source>
      <translation>helyes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>option</source>
      <translation>opció</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>a question</source>
      <translation>kérdés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>an option</source>
      <translation>opció</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>the answer</source>
      <translation>a válasz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>more of the line above</source>
      <translation>az előző sor folytatása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Import {name}</source>
      <translation>{name} importálása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Import from the clipboard</source>
      <translation>Importálás vágólapról</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Reading from the clipboard…</source>
      <translation>A vágólap beolvasása…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>My questions</source>
      <translation>Saját kérdések</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Open {name}</source>
      <translation>{name} megnyitása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Comparing…</source>
      <translation>Összevetés…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Your last changes must be saved first. {error}</source>
      <translation>Előbb menteni kell az utolsó módosításokat. {error}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Merge into {title}</source>
      <translation>Összefésülés: {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Taken into the library: {titles}.</source>
      <translation>Bekerült a könyvtárba: {titles}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Saving…</source>
      <translation>Mentés…</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>{n} questions stored in {pack}.</source>
      <translation>
        <numerusform>{n} kérdés mentve ide: {pack}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Preparing…</source>
      <translation>Előkészítés…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>Answer key</source>
      <translation>Megoldókulcs</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>1-B 2-C 3-A, or BCA, or one answer on each line</source>
      <translation>1-B 2-C 3-A, vagy BCA, vagy soronként egy válasz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>What the key would set</source>
      <translation>Amit a kulcs beállítana</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>Type or paste the key above, and check it here.</source>
      <translation>Írja vagy illessze be fent a kulcsot, és itt ellenőrizze.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>Back</source>
      <translation>Vissza</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>Sets these keys</source>
      <translation>Beállítja ezeket a megoldásokat</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>{n} answers do not fit.</source>
      <translation>
        <numerusform>{n} válasz nem illik.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>Set {n} keys</source>
      <translation>
        <numerusform>{n} megoldás beállítása</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>as it is already</source>
      <translation>már most is ez</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Answer key…</source>
      <translation>Megoldókulcs…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Type or paste the keys of all open questions</source>
      <translation>Írja vagy illessze be az összes nyitott kérdés megoldását</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Take it in and edit it</source>
      <translation>Átvétel és szerkesztés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Not so?</source>
      <translation>Nem így van?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Takes those keys away, so that you can set them</source>
      <translation>Törli ezeket a megoldásokat, hogy Ön adhassa meg őket</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Kind of the numbers</source>
      <translation>A számos kérdések típusa</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Duplicates</source>
      <translation>Ismétlődők</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Into</source>
      <translation>Ide</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Go to the next one</source>
      <translation>Ugrás a következőre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Cancel throws your corrections away.</source>
      <translation>A Mégse elveti a javításait.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>{count} left out</source>
      <translation>{count} kimarad</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>{n} duplicates</source>
      <translation>
        <numerusform>{n} ismétlődő</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>{count} ready</source>
      <translation>{count} kész</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>{n} need a look</source>
      <translation>
        <numerusform>{n} átnézendő</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Choose above first</source>
      <translation>Előbb válasszon fent</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Nothing to import</source>
      <translation>Nincs mit importálni</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Import {n} questions</source>
      <translation>
        <numerusform>{n} kérdés importálása</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>Is it “{answer}”? Then press Enter. If not, type the answer.</source>
      <translation>„{answer}” a válasz? Ha igen, Enter. Ha nem, írja be.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>Click the right one, or press its letter.</source>
      <translation>Kattintson a helyesre, vagy nyomja meg a betűjét.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>Type the answer, and press Enter.</source>
      <translation>Írja be a választ, majd Enter.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>Preview</source>
      <translation>Előnézet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>No question was understood.</source>
      <translation>Egy kérdést sem sikerült felismerni.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>duplicate</source>
      <translation>ismétlődő</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>duplicate of one with ✓ {answer}</source>
      <translation>ismétlődő; a másiknál ✓ {answer}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>with a video</source>
      <translation>videóval</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>with a sound</source>
      <translation>hanggal</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>Left out. Bring it back</source>
      <translation>Kimarad. Visszavétel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>Leave out</source>
      <translation>Kihagyás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>Edit</source>
      <translation>Szerkesztés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>{cause} Click each right option below, or else choose here.</source>
      <translation>{cause} Kattintson lent a helyes opciókra, vagy válasszon itt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>as found</source>
      <translation>ahogy a fájlban</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Right answer is</source>
      <translation>A helyes válasz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>headings</source>
      <translation>fejléc</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>First row is</source>
      <translation>Az első sor</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Sheet</source>
      <translation>Munkalap</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>3.14 and 10,000</source>
      <translation>3.14 és 10,000</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>3,14 and 10.000</source>
      <translation>3,14 és 10.000</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Numbers are written</source>
      <translation>Számok írása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Encoding</source>
      <translation>Kódolás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Column {number}</source>
      <translation>{number}. oszlop</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>version {number}</source>
      <translation>{number}. verzió</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Not used</source>
      <translation>Nem kell</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Option</source>
      <translation>Opció</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Right option</source>
      <translation>Helyes opció</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Answer</source>
      <translation>Válasz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Id</source>
      <translation>Azonosító</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>its text</source>
      <translation>a szövege</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>a letter</source>
      <translation>betű</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>a number from 1</source>
      <translation>sorszám 1-től</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>a number from 0</source>
      <translation>sorszám 0-tól</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>the first option</source>
      <translation>az első opció</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>the last option</source>
      <translation>az utolsó opció</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>{n} {kind} questions</source>
      <translation>
        <numerusform>{n} kérdés ({kind})</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>The key of {n} questions: {evidence}.</source>
      <translation>
        <numerusform>{n} kérdés megoldása: {evidence}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Mark one line, and the lines like it follow.</source>
      <translation>Jelöljön meg egy sort, és a hasonlók követik.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>What is still open comes in as a draft.</source>
      <translation>Ami nyitva marad, piszkozatként kerül be.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Make choices of the {n} questions with a worded answer, with wrong options from the others</source>
      <translation>
        <numerusform>{n} szöveges válaszú kérdés legyen választós, a többiből vett rossz opciókkal</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Make guesses of the {n} choices whose answer is a number</source>
      <translation>
        <numerusform>{n} választós kérdés, amelynek szám a válasza, legyen tippelős</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Skip them</source>
      <translation>Kihagyás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Keep both</source>
      <translation>Mindkettő marad</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Numbers as found</source>
      <translation>Számok: automatikus</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Numbers as guesses</source>
      <translation>Számok: tippelős</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Numbers as exact</source>
      <translation>Számok: pontos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/choice/entry.py" />
      <source>Type A to {last} for the marked team, or – for no answer. Backspace goes back.</source>
      <translation>A kijelölt csapat válasza: A–{last}, vagy –, ha nincs. Vissza: Backspace.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/choice/entry.py" />
      <source>Ask a question of your own, with options A to D.</source>
      <translation>Tegyen fel saját kérdést, A–D opciókkal.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/choice/form.py" />
      <source>Mark {letter} as the right answer</source>
      <translation>{letter} legyen a helyes válasz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/choice/form.py" />
      <source>{letter} is right</source>
      <translation>{letter} a helyes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/choice/form.py" />
      <source>A wrong answer</source>
      <translation>Rossz válasz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/choice/form.py" />
      <source>The right answer</source>
      <translation>A helyes válasz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/entry_style.py" />
      <source>Type each answer and press Enter. Enter on an empty field is no answer.</source>
      <translation>Írja be a válaszokat, mindegyik után Enter. Üres mezőn az Enter: nincs válasz.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/entry_style.py" />
      <source>not a number</source>
      <translation>nem szám</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/entry_style.py" />
      <source>Ask a question of your own.</source>
      <translation>Tegyen fel saját kérdést.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/guess/entry.py" />
      <source>Type each guess and press Enter. Enter on an empty field is no answer.</source>
      <translation>Írja be a tippeket, mindegyik után Enter. Üres mezőn az Enter: nincs válasz.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/guess/entry.py" />
      <source>Ask a question of your own, with a number for its answer.</source>
      <translation>Tegyen fel saját kérdést, amelyre szám a válasz.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/guess/form.py" />
      <source>The right number</source>
      <translation>A helyes szám</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/guess/form.py" />
      <source>Read as {number}. The closest team wins.</source>
      <translation>Értelmezve: {number}. A legközelebbi csapat nyer.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/guess/form.py" />
      <source>The closest team wins.</source>
      <translation>A legközelebbi csapat nyer.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number/entry.py" />
      <source>Type each answer and press Enter: 78.5, 3/4, 1 1/2, 3 x 10^8 or 37.5%. Or press R for right, W for wrong.</source>
      <translation>Írja be a válaszokat, majd Enter: 78,5; 3/4; 1 1/2; 3 x 10^8 vagy 37,5%. Vagy: R = helyes, W = hibás.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number/form.py" />
      <source>Tolerance</source>
      <translation>Tűrés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number/form.py" />
      <source>Tolerance: 0.1 or 2%. Empty for none</source>
      <translation>Tűrés: 0,1 vagy 2%. Üresen: nincs</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number/form.py" />
      <source>78.5, 3/4, 3 x 10^8, 37.5%</source>
      <translation>78,5; 3/4; 3 x 10^8; 37,5%</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number/form.py" />
      <source>Every team with the right number scores.</source>
      <translation>Minden csapat pontot kap, amelyik eltalálja a számot.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number/form.py" />
      <source>Read as {number}. Only that value is right, in any form.</source>
      <translation>Értelmezve: {number}. Csak ez az érték jó, bármilyen alakban.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number/form.py" />
      <source>Read as {number}. Right from {low} to {high}.</source>
      <translation>Értelmezve: {number}. Helyes {low} és {high} között.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number_form.py" />
      <source>Unit: km, year…</source>
      <translation>Egység: km, év…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/text/entry.py" />
      <source>R for right, W for wrong, – for no answer. Or press Enter to type their words.</source>
      <translation>R = helyes, W = hibás, – = nincs válasz. Vagy Enter, és beírhatja a szavaikat.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/text/entry.py" />
      <source>too long</source>
      <translation>túl hosszú</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/text/form.py" />
      <source>Also accepted</source>
      <translation>Szintén jó</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/text/form.py" />
      <source>Other spellings, with semicolons between</source>
      <translation>Más írásmódok, pontosvesszővel elválasztva</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/text/form.py" />
      <source>Case and accents do not matter. You decide a near miss.</source>
      <translation>A kis- és nagybetű, az ékezet nem számít. A kétes válaszról Ön dönt.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/kinds/text/form.py" />
      <source>{n} other spellings.</source>
      <translation>
        <numerusform>{n} további írásmód.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Manual</source>
      <translation>Kézikönyv</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Search</source>
      <translation>Keresés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Search the manual</source>
      <translation>Keresés a kézikönyvben</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Enter goes to the next match</source>
      <translation>Enter: következő találat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Contents</source>
      <translation>Tartalom</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>No page has those words. Try fewer.</source>
      <translation>Egy oldalon sincsenek meg ezek a szavak. Próbálja kevesebbel.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>‹  Back</source>
      <translation>‹  Vissza</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>The manual is in English only.</source>
      <translation>A kézikönyv csak angolul olvasható.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Free software, under the MIT licence. It makes no network connection.</source>
      <translation>Szabad szoftver, MIT licenccel. Nem kezdeményez hálózati kapcsolatot.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Conquest follows a rule sheet by Anikó Bokorné Kovács, and Escape a game by Ziye (Ethan) Zhang.</source>
      <translation>A Hódítás Bokorné Kovács Anikó szabálylapját, a Szökés Ziye (Ethan) Zhang játékát követi.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>The maps are drawn from Natural Earth and US Census Bureau data. The typeface is Inter, by Rasmus Andersson. It is built with Qt.</source>
      <translation>A térképek a Natural Earth és a US Census Bureau adataiból készültek. A betűtípus Rasmus Andersson Intere. A program Qt-val készült.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Qt {version} and Qt for Python are © The Qt Company and others, and are used under the GNU Lesser General Public License 3. Their source is at qt.io.</source>
      <translation>Qt {version} és Qt for Python © The Qt Company és mások; a GNU Lesser General Public License 3 szerint használjuk. Forráskódjuk: qt.io.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>The starter questions and the translations are model-made.</source>
      <translation>A kezdő kérdéseket és a fordításokat nyelvi modell készítette.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Your library is in {folder}</source>
      <translation>A könyvtár helye: {folder}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>GM Studio {version}</source>
      <translation>GM Studio {version}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/reader.py" />
      <source>Page of the manual</source>
      <translation>A kézikönyv oldala</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/navigation/undo_notice.py" />
      <source>Dismiss</source>
      <translation>Bezárás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Team {number}</source>
      <translation>{number}. csapat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Its pupils, sessions and results stay with it.</source>
      <translation>A diákjai, játéktervei és eredményei megmaradnak.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Rename {name}</source>
      <translation>{name} átnevezése</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Class</source>
      <translation>Osztály</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Give the class a name.</source>
      <translation>Adjon nevet az osztálynak.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>There is a class {name} already. Rename that one first.</source>
      <translation>Már van {name} nevű osztály. Előbb azt nevezze át.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Renaming the class…</source>
      <translation>Az osztály átnevezése…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>The old name is replaced</source>
      <translation>A régi név lecserélve</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>The whole class</source>
      <translation>Az egész osztály</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>From the library and its automatic backups. This cannot be undone.</source>
      <translation>A könyvtárból és az automatikus mentéseiből is. Ez nem vonható vissza.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Forget a pupil of {name}, or the class</source>
      <translation>{name}: egy diák vagy az osztály végleges törlése</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Forget</source>
      <translation>Végleges törlés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Whom</source>
      <translation>Kit</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>The class, its pupils and its {n} games are deleted. Its sessions stay.</source>
      <translation>
        <numerusform>Törlődik az osztály, a diákjai és {n} játéka. A játéktervei megmaradnak.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>{n} games have a player or a team of that name, and are deleted.</source>
      <translation>
        <numerusform>{n} játékban van ilyen nevű játékos vagy csapat; ezek törlődnek.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>The name leaves the class, its sessions and its games.</source>
      <translation>A név eltűnik az osztályból, a játékterveiből és a játékaiból.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>The results stay.</source>
      <translation>Az eredmények megmaradnak.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>The pupil is forgotten</source>
      <translation>A diák törölve</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>The class is forgotten</source>
      <translation>Az osztály törölve</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Erasing the names…</source>
      <translation>A nevek törlése…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_page.py" />
      <source>Pupils…</source>
      <translation>Diákok…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_page.py" />
      <source>Forget…</source>
      <translation>Végleges törlés…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_page.py" />
      <source>This class has played no game yet. Choose it in a set-up.</source>
      <translation>Ez az osztály még nem játszott. Válassza ki egy játék beállításakor.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_page.py" />
      <source>Enter opens a report</source>
      <translation>Enter: jelentés megnyitása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_page.py" />
      <source>No question has been asked yet.</source>
      <translation>Még nem hangzott el kérdés.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>Save as PDF…</source>
      <translation>Mentés PDF-be…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>Save for Excel…</source>
      <translation>Mentés Excelbe…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>Make a revision pack</source>
      <translation>Ismétlőcsomag</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>Open the revision pack</source>
      <translation>Ismétlőcsomag megnyitása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>share right</source>
      <translation>helyes arány</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>Nobody missed a question from a pack.</source>
      <translation>Senki sem rontott el csomagbeli kérdést.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>{count} missed by more than half</source>
      <translation>A többség elrontotta: {count}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>{answer} ({count}×)</source>
      <translation>{answer} ({count}×)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>Answer: {answer}</source>
      <translation>Válasz: {answer}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>Favourite wrong: {answer}</source>
      <translation>Gyakori hiba: {answer}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Search by title, class or winner</source>
      <translation>Keresés cím, osztály vagy győztes szerint</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Past games</source>
      <translation>Korábbi játékok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Delete…</source>
      <translation>Törlés…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Save record…</source>
      <translation>Jegyzőkönyv…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Continue</source>
      <translation>Folytatás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Replay</source>
      <translation>Visszajátszás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Report</source>
      <translation>Jelentés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Home</source>
      <translation>Kezdőlap</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>No game matches the search.</source>
      <translation>Nincs a keresésnek megfelelő játék.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Every game that you play is kept here, with its report and its replay.
To play the first, go Home and press Play.</source>
      <translation>Minden lejátszott játék itt marad meg, jelentéssel és visszajátszással.
Az elsőhöz nyomja meg a kezdőlapon a Játék gombot.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Reopen</source>
      <translation>Újranyitás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/replay_page.py" />
      <source>Next  ›</source>
      <translation>Tovább  ›</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/replay_page.py" />
      <source>Replay of {title}</source>
      <translation>Visszajátszás: {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/replay_page.py" />
      <source>← → or a clicker: a step  ·  ↑ ↓: a round</source>
      <translation>← → vagy léptető: egy lépés  ·  ↑ ↓: egy szakasz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/replay_page.py" />
      <source>Step {at} of {count}</source>
      <translation>{at}/{count}. lépés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/report_page.py" />
      <source>The class's results</source>
      <translation>Az osztály eredményei</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/report_page.py" />
      <source>This team was asked nothing.</source>
      <translation>Ez a csapat nem kapott kérdést.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/report_page.py" />
      <source>Each team's answers</source>
      <translation>A csapatok válaszai</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/report_pdf.py" />
      <source>First and last game</source>
      <translation>Első és utolsó játék</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/report_pdf.py" />
      <source>{some} of {all}</source>
      <translation>{some} / {all}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/report_pdf.py" />
      <source>Favourite wrong</source>
      <translation>Gyakori hiba</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/report_pdf.py" />
      <source>The answers of {team}</source>
      <translation>{team} válaszai</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Reading the class's games…</source>
      <translation>Az osztály játékainak beolvasása…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Excel workbook</source>
      <translation>Excel-munkafüzet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Reading the game…</source>
      <translation>A játék beolvasása…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Saved as {path}</source>
      <translation>Mentve: {path}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Game record</source>
      <translation>A játék jegyzőkönyve</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Saving {name}…</source>
      <translation>{name} mentése…</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>The new pack “{title}” has {n} questions.</source>
      <translation>
        <numerusform>Az új csomagban („{title}”) {n} kérdés van.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Deleting the game…</source>
      <translation>A játék törlése…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Its names and answers are erased, and its questions count as not yet played. A class keeps its pupils. This cannot be undone.</source>
      <translation>A nevei és válaszai törlődnek, a kérdései újra le nem játszottnak számítanak. Az osztály névsora megmarad. Ez nem vonható vissza.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Delete the game “{title}”?</source>
      <translation>Törli ezt a játékot: „{title}”?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/network.py" />
      <source>This computer is on no network. Join the Wi-Fi, or a phone's hotspot.</source>
      <translation>Ez a gép nincs hálózaton. Csatlakozzon Wi-Fi-hez vagy egy telefon hotspotjához.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/network.py" />
      <source>Address</source>
      <translation>Cím</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/network.py" />
      <source>This computer's address</source>
      <translation>A gép címe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/network.py" />
      <source>Firewall: allow GM Studio, or Python, to accept connections on this network.</source>
      <translation>Tűzfal: engedélyezze, hogy a GM Studio vagy a Python kapcsolatokat fogadjon ezen a hálózaton.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/network.py" />
      <source>Mobile data: a phone must be on this computer's Wi-Fi. Switch its mobile data off.</source>
      <translation>Mobilnet: a telefon ugyanazon a Wi-Fi-n legyen, mint ez a gép. Kapcsolja ki rajta a mobilnetet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/network.py" />
      <source>School Wi-Fi often isolates devices from each other, and no setting here helps.</source>
      <translation>Az iskolai Wi-Fi gyakran elszigeteli egymástól az eszközöket; ezen itt semmilyen beállítás nem segít.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/network.py" />
      <source>A hotspot gets round that: start one on a phone, and put this computer and all on it.</source>
      <translation>Megoldás a hotspot: indítson egyet egy telefonon, és csatlakozzon rá ez a gép és mindenki.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/trial_form.py" />
      <source>Put a phone on the Wi-Fi that the teams will use, and scan this with its camera.</source>
      <translation>Csatlakoztasson egy telefont a csapatok Wi-Fi-jéhez, és olvassa be ezt a kamerájával.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/trial_form.py" />
      <source>Test a phone</source>
      <translation>Telefonpróba</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/trial_form.py" />
      <source>The code to scan</source>
      <translation>A beolvasandó kód</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/trial_form.py" />
      <source>Or open {link}</source>
      <translation>Vagy nyissa meg: {link}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/trial_form.py" />
      <source>It works: a phone has reached this computer.</source>
      <translation>Működik: egy telefon elérte ezt a gépet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/trial_form.py" />
      <source>No phone has connected yet. These are the usual causes.</source>
      <translation>Még nem csatlakozott telefon. Ezek a szokásos okok.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/trial_form.py" />
      <source>Waiting for a phone…</source>
      <translation>Várakozás telefonra…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/devices.py" />
      <source>The printer did not take the pages. Save a PDF, and print that.</source>
      <translation>A nyomtató nem fogadta az oldalakat. Mentse PDF-be, és azt nyomtassa ki.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/kit.py" />
      <source>There is nothing to print: this session uses none of those parts.</source>
      <translation>Nincs mit nyomtatni: ez a játékterv egyik ilyen részt sem használja.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/page_list.py" />
      <source>Pages</source>
      <translation>Oldalak</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Paper kit</source>
      <translation>Papírkészlet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Tokens</source>
      <translation>Bábuk</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Letter cards</source>
      <translation>Betűkártyák</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Answer slips</source>
      <translation>Válaszcédulák</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Rule sheet</source>
      <translation>Szabálylap</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Questions and answers</source>
      <translation>Kérdések és válaszok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Pictures for the teams</source>
      <translation>Képek a csapatoknak</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Score sheet</source>
      <translation>Pontozólap</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>US Letter</source>
      <translation>US Letter</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Poster of up to {n} sheets</source>
      <translation>
        <numerusform>Plakát, legfeljebb {n} lap</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>One page</source>
      <translation>Egy oldal</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Print…</source>
      <translation>Nyomtatás…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Dealing the questions…</source>
      <translation>A kérdések kiosztása…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Paper</source>
      <translation>Papír</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Size of the board</source>
      <translation>A tábla mérete</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Tables, each with its own set</source>
      <translation>Asztalok, saját készlettel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Parts</source>
      <translation>Részek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Drawing the pages…</source>
      <translation>Az oldalak rajzolása…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Tick the parts to print.</source>
      <translation>Pipálja ki a nyomtatandó részeket.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>The first {shown} of {count} pages.</source>
      <translation>Az első {shown} oldal; összesen {count}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>{n} pages. Double-click one to look closer.</source>
      <translation>
        <numerusform>{n} oldal. Dupla kattintással nagyíthat.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Saved as {name}.</source>
      <translation>Mentve: {name}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>This computer has no printer. Save a PDF, and print that elsewhere.</source>
      <translation>Ezen a számítógépen nincs nyomtató. Mentse PDF-be, és nyomtassa ki máshol.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Printing…</source>
      <translation>Nyomtatás…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Sent to the printer.</source>
      <translation>Elküldve a nyomtatóra.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>{width} × {height} cm, with pieces of {piece} mm.</source>
      <translation>{width} × {height} cm, {piece} mm-es bábukkal.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/board_window.py" />
      <source>GM Studio board</source>
      <translation>GM Studio-tábla</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/desktop.py" />
      <source>Screen</source>
      <translation>Képernyő</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/placement.py" />
      <source>Board hidden</source>
      <translation>Tábla rejtve</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/placement.py" />
      <source>One screen</source>
      <translation>Egy képernyő</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/placement.py" />
      <source>Projector: {screen}</source>
      <translation>Projektor: {screen}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/placement.py" />
      <source>Board in a window</source>
      <translation>Tábla ablakban</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/projection.py" />
      <source>Show it on the projector</source>
      <translation>Megjelenítés a projektoron</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/projection.py" />
      <source>Show it in a window</source>
      <translation>Megjelenítés ablakban</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/projection.py" />
      <source>That window full screen</source>
      <translation>Az ablak teljes képernyőn</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/projection.py" />
      <source>Blanked</source>
      <translation>Elsötétítve</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/runtime/background.py" />
      <source>The library is being changed. Try again when that is done.</source>
      <translation>A könyvtár épp módosul. Próbálja újra, ha kész.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/runtime/background.py" />
      <source>…and {count} more.</source>
      <translation>…és még {count}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/runtime/clips.py" />
      <source>the clip is damaged, or is coded in a way that cannot be played here</source>
      <translation>a klip sérült, vagy itt le nem játszható kódolású</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/runtime/clips.py" />
      <source>the clip ends before the start that is set for it</source>
      <translation>a klip a beállított kezdőpont előtt véget ér</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/automatic_backups.py" />
      <source>Backing up…</source>
      <translation>Biztonsági mentés…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/automatic_backups.py" />
      <source>No automatic backup could be made. {cause}</source>
      <translation>Az automatikus mentés nem sikerült. {cause}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>The last good backup is from {backup}. What was changed after that is not in it.</source>
      <translation>Az utolsó ép mentés: {backup}. A későbbi módosítások nincsenek benne.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>A restore or a fresh start sets the damaged file aside, and keeps it.</source>
      <translation>A visszaállítás és az újrakezdés félreteszi és megőrzi a sérült fájlt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>“{name}” is from {backup}.</source>
      <translation>„{name}” készült: {backup}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Restore this backup?</source>
      <translation>Visszaállítja ezt a mentést?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Restore</source>
      <translation>Visszaállítás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Restore a backup</source>
      <translation>Mentés visszaállítása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Automatic backup</source>
      <translation>Automatikus mentés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Choose a backup file…</source>
      <translation>Mentésfájl kiválasztása…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>A part of it cannot be read, so it is no longer backed up.</source>
      <translation>Egy része nem olvasható, ezért már nem készül róla mentés.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>To export recent packs first, choose “Not now”, and then restore from the File menu.</source>
      <translation>Ha előbb exportálná az újabb csomagokat, válassza a „Most nem” gombot, és később állítsa vissza a Fájl menüből.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Restore this backup</source>
      <translation>A mentés visszaállítása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>The library is damaged</source>
      <translation>A könyvtár sérült</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Not now</source>
      <translation>Most nem</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Start afresh</source>
      <translation>Újrakezdés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>OK</source>
      <translation>OK</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>It replaces the whole library and the settings. Both are backed up first, so you can go back.</source>
      <translation>Lecseréli a teljes könyvtárat és a beállításokat. Előbb mindkettőről mentés készül, így van visszaút.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/guard_notices.py" />
      <source>The library's file is gone or replaced, and cannot be written back ({cause}). This is tried again every second. Before you quit, keep the library with File › Back up everything.</source>
      <translation>A könyvtár fájlja eltűnt vagy kicserélődött, és nem írható vissza ({cause}). A program másodpercenként újra próbálja. Kilépés előtt mentse a könyvtárat: Fájl › Teljes biztonsági mentés.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/guard_notices.py" />
      <source>The library cannot be written back to its folder ({cause}). Unless you have backed it up, it may be lost.</source>
      <translation>A könyvtár nem írható vissza a mappájába ({cause}). Ha nincs róla mentése, elveszhet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/guard_notices.py" />
      <source>Quit without the library?</source>
      <translation>Kilép a könyvtár nélkül?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/guard_notices.py" />
      <source>Quit anyway</source>
      <translation>Mégis kilépek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/guard_notices.py" />
      <source>Back up everything…</source>
      <translation>Teljes biztonsági mentés…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Opening the library…</source>
      <translation>A könyvtár megnyitása…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>There is no open library to back up.</source>
      <translation>Nincs megnyitott könyvtár, amelyet menteni lehetne.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Backups</source>
      <translation>Mentések</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Checking the backup…</source>
      <translation>A mentés ellenőrzése…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Looking for backups…</source>
      <translation>Mentések keresése…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Backups ({names})</source>
      <translation>Mentések ({names})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Restored the backup from {backup}.</source>
      <translation>Visszaállított mentés: {backup}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Restoring…</source>
      <translation>Visszaállítás…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Making a new library…</source>
      <translation>Új könyvtár létrehozása…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>This library is temporary: what you change is lost when GM Studio closes, unless you back it up from the File menu.</source>
      <translation>Ez a könyvtár ideiglenes: a módosítások a GM Studio bezárásakor elvesznek, hacsak nem készít mentést a Fájl menüből.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>Another backup…</source>
      <translation>Másik mentés…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>A temporary library lets you play now, but is gone when you quit.</source>
      <translation>Ideiglenes könyvtárral most is játszhat, de az kilépéskor eltűnik.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>Try again</source>
      <translation>Újra</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>Use a temporary library</source>
      <translation>Ideiglenes könyvtár</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>Quit</source>
      <translation>Kilépés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>The library is from a newer version</source>
      <translation>A könyvtár újabb verzióból való</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>Nothing is lost. Allow changes to the folder named below, and try again.</source>
      <translation>Semmi sem veszett el. Engedélyezze az alábbi mappa módosítását, és próbálja újra.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>The library cannot be changed</source>
      <translation>A könyvtár nem módosítható</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>Nothing has been changed. The cause is named below; mend it, and try again.</source>
      <translation>Semmi sem változott. Az ok alább olvasható; hárítsa el, és próbálja újra.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>The library cannot be opened</source>
      <translation>A könyvtár nem nyitható meg</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>Type or paste up to {most} names, one to a line. Ctrl+Enter makes the schedule.</source>
      <translation>Írjon vagy illesszen be legfeljebb {most} nevet, soronként egyet. A Ctrl+Enter elkészíti a beosztást.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>A new series</source>
      <translation>Új bajnokság</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>Make the schedule</source>
      <translation>Beosztás készítése</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>Club series</source>
      <translation>Házibajnokság</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>In each game</source>
      <translation>Játszmánként</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>Details</source>
      <translation>Adatok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>A game that has begun keeps its layout.</source>
      <translation>A megkezdett játszma pályája nem változik.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>Adjust a score or rename a player</source>
      <translation>Pontmódosítás vagy játékos átnevezése</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>Edit {name}</source>
      <translation>{name} módosítása</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>{n} names</source>
      <translation>
        <numerusform>{n} név</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>{names} names: {games} in {rounds}, {each} for each player</source>
      <translation>{names} név: {games}, {rounds}, játékosonként {each}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>{n} rounds</source>
      <translation>
        <numerusform>{n} forduló</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>The library has no layout. Draw one first.</source>
      <translation>A könyvtárban nincs pálya. Előbb rajzoljon egyet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>Series</source>
      <translation>Bajnokságok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>In a series, a club plays Escape with everyone meeting everyone, on the big screen or on paper boards.
Press New series…, and paste their names.</source>
      <translation>A bajnokságban egy szakkör Szökést játszik, mindenki mindenkivel, kivetítőn vagy papírtáblán.
Nyomja meg az Új bajnokság… gombot, és illessze be a neveket.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>New series…</source>
      <translation>Új bajnokság…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>Open</source>
      <translation>Megnyitás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>Its schedule, tally and log go with it. This cannot be undone.</source>
      <translation>A beosztása, tabellája és naplója is törlődik. Ez nem vonható vissza.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>Delete “{title}”?</source>
      <translation>Törli ezt: „{title}”?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>Leading: {names}</source>
      <translation>Vezet: {names}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>Won by: {names}</source>
      <translation>Győztes: {names}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>Won</source>
      <translation>Nyert</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>Draw</source>
      <translation>Döntetlen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>Clear</source>
      <translation>Törlés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>From a paper board, press the result.</source>
      <translation>Papírtáblás játszmánál nyomja meg az eredményt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>{name} won</source>
      <translation>{name} nyert</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>PLAYED</source>
      <translation>LEJÁTSZVA</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>Go to the next game</source>
      <translation>A következő játszmához</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>Add a cycle</source>
      <translation>Újabb kör</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>BEGUN</source>
      <translation>ELKEZDVE</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>Continue on the board</source>
      <translation>Folytatás a táblán</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>NEXT</source>
      <translation>KÖVETKEZŐ</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>LATER</source>
      <translation>KÉSŐBB</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>Play on the board</source>
      <translation>Játék a táblán</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>{state}  ·  ROUND {round}  ·  GAME {game}</source>
      <translation>{state}  ·  {round}. FORDULÓ  ·  {game}. JÁTSZMA</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/page.py" />
      <source>‹  Series</source>
      <translation>‹  Bajnokságok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/page.py" />
      <source>Schedule</source>
      <translation>Beosztás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/page.py" />
      <source>LOG</source>
      <translation>NAPLÓ</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/page.py" />
      <source>Round {round}</source>
      <translation>{round}. forduló</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/page.py" />
      <source>Begun</source>
      <translation>Elkezdve</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/page.py" />
      <source>{points:+} for {name}</source>
      <translation>{name}: {points:+}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/routes.py" />
      <source>A game on the board</source>
      <translation>Játszma a táblán</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/routes.py" />
      <source>This series' layout is gone. Choose another under Details…</source>
      <translation>A bajnokság pályája már nincs meg. Válasszon másikat az Adatok… alatt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/tally.py" />
      <source>Points with a reason, or a new name (Ctrl+E)</source>
      <translation>Pontok indoklással, vagy új név (Ctrl+E)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/tally.py" />
      <source>TALLY  ·  A WIN IS {win}, A DRAW {draw}</source>
      <translation>TABELLA  ·  GYŐZELEM {win}, DÖNTETLEN {draw}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/tally.py" />
      <source>Wins</source>
      <translation>Győz.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/tally.py" />
      <source>Draws</source>
      <translation>Dönt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/tally.py" />
      <source>Each result will be listed here.</source>
      <translation>Itt jelennek meg az eredmények.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Paste a name on each line. Tick who is absent today, or press Space.</source>
      <translation>Illesszen be soronként egy nevet. A mai hiányzókat pipálja ki, vagy nyomjon Szóközt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Drag a pupil to another team, or press Shift+← or Shift+→.</source>
      <translation>Húzza a diákot másik csapatba, vagy: Shift+← és Shift+→.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Use these teams</source>
      <translation>Ezek a csapatok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Use these names</source>
      <translation>Ezek a nevek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>The class and its pupils</source>
      <translation>Az osztály és diákjai</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Name it, to keep it</source>
      <translation>Nevezze el, hogy megmaradjon</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Class list</source>
      <translation>Névsor</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Shuffle again</source>
      <translation>Újrakeverés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Even out</source>
      <translation>Kiegyenlítés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>{here} here, {absent} absent</source>
      <translation>{here} jelen, {absent} hiányzik</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>A team has nobody who is here. Even them out, or have fewer teams.</source>
      <translation>Az egyik csapatból senki sincs jelen. Egyenlítse ki őket, vagy legyen kevesebb csapat.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>A class list has at most {most} names.</source>
      <translation>A névsorban legfeljebb {most} név lehet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_picker.py" />
      <source>Brings its pupils. Questions that it has played least recently come first.</source>
      <translation>Betölti a diákjait. A legrégebben játszott kérdések jönnek először.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_picker.py" />
      <source>7b, for example</source>
      <translation>Például: 7.b</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_picker.py" />
      <source>{name} has other pupils already. Give this class another name.</source>
      <translation>{name}: már más diákjai vannak. Adjon ennek az osztálynak másik nevet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/count_buttons.py" />
      <source>{count} {things}</source>
      <translation>{count} {things}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>A title, to save it by</source>
      <translation>Cím a mentéshez</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Of the board and the paper kit. It also decides what 10.000 means.</source>
      <translation>A tábla és a papírkészlet nyelve. Ez dönti el azt is, mit jelent a 10.000.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Undo that</source>
      <translation>Visszavonás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Teams answer on their phones. Any team can stay on paper.</source>
      <translation>A csapatok telefonon válaszolnak. Bárki maradhat papíron.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Test a phone…</source>
      <translation>Telefonpróba…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Save as a copy</source>
      <translation>Mentés másolatként</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Paper kit…</source>
      <translation>Papírkészlet…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Play this pack as</source>
      <translation>Játék a csomaggal:</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>These are not the pupils that {name} has in your library.</source>
      <translation>{name}: a könyvtárban más diákok tartoznak hozzá.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Bring its pupils</source>
      <translation>Diákjai betöltése</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>The pupils are those of {name}.</source>
      <translation>{name} diákjai vannak betöltve.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>English, with 3,14 for 3.14</source>
      <translation>Angol, tizedesvesszővel (3,14)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Hand-pick questions</source>
      <translation>Kérdések válogatása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>All packs</source>
      <translation>Minden csomag</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Picked questions</source>
      <translation>Kiválasztott kérdések</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Choices and guesses are each asked in the order of this list.</source>
      <translation>A választós és a tippelős kérdések is e lista sorrendjében jönnek.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Add  →</source>
      <translation>Hozzáad  →</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Up</source>
      <translation>Fel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Down</source>
      <translation>Le</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Use these</source>
      <translation>Ezek legyenek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Use the questions that you picked?</source>
      <translation>Használja a kiválasztott kérdéseket?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Discard the changes</source>
      <translation>Módosítások elvetése</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Picked: {questions}</source>
      <translation>Kiválasztva: {questions}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/questions.py" />
      <source>Any tag</source>
      <translation>Bármely címke</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/questions.py" />
      <source>Any difficulty</source>
      <translation>Bármely szint</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/questions.py" />
      <source>Then the starter packs</source>
      <translation>Utána a kezdőcsomagok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/questions.py" />
      <source>They are dealt only when your own questions have run out.</source>
      <translation>Csak akkor kerülnek sorra, ha a saját kérdései elfogytak.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/setup/questions.py" />
      <source>{n} hand-picked come first…</source>
      <translation>
        <numerusform>Előbb {n} válogatott…</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/questions.py" />
      <source>Hand-pick questions…</source>
      <translation>Kérdések válogatása…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>The file holds the title “{title}”, the rules, the board and the questions, with their credits. It never holds past games or results.</source>
      <translation>A fájlban benne van a cím („{title}”), a szabályok, a tábla és a kérdések a forrásaikkal. Korábbi játék vagy eredmény soha.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>Share this session</source>
      <translation>A játékterv megosztása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>Include the class and the pupils' names</source>
      <translation>Az osztállyal és a diákok nevével</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>Include the teams' names</source>
      <translation>A csapatok nevével</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>Stays on this computer: {names}.</source>
      <translation>Ezen a gépen marad: {names}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>Goes into the file: {names}.</source>
      <translation>A fájlba kerül: {names}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>the class {name}</source>
      <translation>{name} osztály</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>{n} pupils' names ({names})</source>
      <translation>
        <numerusform>{n} diák neve ({names})</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>“{name}”</source>
      <translation>„{name}”</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/team_board.py" />
      <source>{name}, absent</source>
      <translation>{name}, hiányzik</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/arrivals.py" />
      <source>Open a question first, and drop the clip on that.</source>
      <translation>Előbb nyisson meg egy kérdést, és arra húzza a klipet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/arrivals.py" />
      <source>That is a web address. Save the file first, and drop that.</source>
      <translation>Ez webcím. Előbb mentse le a fájlt, és azt húzza ide.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/arrivals.py" />
      <source>Your pack stays as it is.</source>
      <translation>A csomagja változatlan marad.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/arrivals.py" />
      <source>The library has all of that already.</source>
      <translation>Mindez már megvan a könyvtárban.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/arrivals.py" />
      <source>Close the game first, to make a map of {file}.</source>
      <translation>Előbb zárja be a játékot, ha térképet készítene ebből: {file}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/edit_menu.py" />
      <source>&amp;Undo</source>
      <translation>&amp;Visszavonás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/edit_menu.py" />
      <source>&amp;Redo</source>
      <translation>Új&amp;ra</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/edit_menu.py" />
      <source>Cu&amp;t</source>
      <translation>&amp;Kivágás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/edit_menu.py" />
      <source>&amp;Copy</source>
      <translation>&amp;Másolás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/edit_menu.py" />
      <source>&amp;Paste</source>
      <translation>&amp;Beillesztés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/edit_menu.py" />
      <source>Select &amp;all</source>
      <translation>Mi&amp;ndet kijelöli</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/edit_menu.py" />
      <source>&amp;Find</source>
      <translation>K&amp;eresés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/game_routes.py" />
      <source>The game that is running is saved, and can be continued from Home.</source>
      <translation>A futó játék el van mentve, és a kezdőlapról folytatható.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/game_routes.py" />
      <source>Start {title}?</source>
      <translation>Indulhat: {title}?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/game_routes.py" />
      <source>Start</source>
      <translation>Indítás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/game_routes.py" />
      <source>Its last steps could not be saved ({cause}), and would be lost.</source>
      <translation>Az utolsó lépéseit nem sikerült menteni ({cause}), ezek elvesznének.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/game_routes.py" />
      <source>Close the game anyway?</source>
      <translation>Mégis bezárja a játékot?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/game_routes.py" />
      <source>Close and lose them</source>
      <translation>Bezárás mentés nélkül</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>CONTINUE A GAME</source>
      <translation>JÁTÉK FOLYTATÁSA</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>The others are under Past games.</source>
      <translation>A többi a Korábbi játékok között van.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Set up {game}</source>
      <translation>{game} beállítása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>PLAY A SESSION</source>
      <translation>JÁTÉKTERV INDÍTÁSA</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Play my questions</source>
      <translation>Játék a saját kérdéseimmel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Play on my country</source>
      <translation>Játék az országom térképén</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>From a Word file, a PDF or a spreadsheet…</source>
      <translation>Word-fájlból, PDF-ből vagy táblázatból…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Write questions</source>
      <translation>Kérdések írása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Import a file…</source>
      <translation>Fájl importálása…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Make a map</source>
      <translation>Térkép készítése</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Design an Escape layout</source>
      <translation>Szökés-pálya tervezése</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Run a club series</source>
      <translation>Házibajnokság</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Past games and reports</source>
      <translation>Korábbi játékok, jelentések</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Library</source>
      <translation>Könyvtár</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>PREPARE</source>
      <translation>FELKÉSZÜLÉS</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>LOOK BACK</source>
      <translation>VISSZATEKINTÉS</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>GM Studio</source>
      <translation>GM Studio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Drop a spreadsheet, a Word, Kahoot or Moodle file, or a picture of a map, anywhere on this window.</source>
      <translation>Húzzon az ablakra táblázatot, Word-, Kahoot- vagy Moodle-fájlt, vagy egy térkép képét.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Continue {title}</source>
      <translation>Folytatás: {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>No session is saved. Set up a game, and save it there.</source>
      <translation>Nincs mentett játékterv. Állítson be egy játékot, és ott mentse el.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>The other sessions are in the Library.</source>
      <translation>A többi játékterv a Könyvtárban van.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Play {title}</source>
      <translation>Játék: {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/join_link.py" />
      <source>The running app has not started the game. Its board will show the join code.</source>
      <translation>A futó program nem indította el a játékot. A csatlakozási kód a tábláján jelenik majd meg.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/layout_routes.py" />
      <source>Draw it yourself</source>
      <translation>Saját rajz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/layout_routes.py" />
      <source>On an open grid, with its finish and starts.</source>
      <translation>Üres rácson, céllal és rajtmezőkkel.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/layout_routes.py" />
      <source>A layout that someone has shared. You can also drop it here.</source>
      <translation>Megosztott pálya. Ide is húzhatja.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Versions…</source>
      <translation>Változatok…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Sessions</source>
      <translation>Játéktervek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Copy</source>
      <translation>Másolás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Classes</source>
      <translation>Osztályok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Pupils</source>
      <translation>Diákok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Bin…</source>
      <translation>Lomtár…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Its games stay. It waits in the bin for {days} days.</source>
      <translation>A játékai megmaradnak. {days} napig a lomtárban marad.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Delete the session “{title}”?</source>
      <translation>Törli ezt a játéktervet: „{title}”?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Any country's regions, or a continent's countries.</source>
      <translation>Bármely ország régiói vagy egy földrész országai.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>A picture, an SVG, GeoJSON, KML or a zipped shapefile. Or drop it here.</source>
      <translation>Kép, SVG, GeoJSON, KML vagy tömörített shapefile. Ide is húzhatja.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Generate an island…</source>
      <translation>Sziget generálása…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>With 2 to 200 lands.</source>
      <translation>2–200 területtel.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>On an empty sheet.</source>
      <translation>Üres lapon.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Use this map</source>
      <translation>Ez a térkép legyen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>{title}, {n} lands</source>
      <translation>{title}, {n} terület</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>A new map</source>
      <translation>Új térkép</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Opening the map…</source>
      <translation>A térkép megnyitása…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Maps and pictures ({patterns})</source>
      <translation>Térképek és képek ({patterns})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>All files (*)</source>
      <translation>Minden fájl (*)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>The same number and seed always give the same island.</source>
      <translation>Ugyanaz a darabszám és kezdőszám mindig ugyanazt a szigetet adja.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Generate an island</source>
      <translation>Sziget generálása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Generate</source>
      <translation>Generálás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Seed</source>
      <translation>Kezdőszám</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>My map</source>
      <translation>Saját térkép</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;File</source>
      <translation>&amp;Fájl</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Edit</source>
      <translation>S&amp;zerkesztés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Go</source>
      <translation>&amp;Ugrás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;View</source>
      <translation>&amp;Nézet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Help</source>
      <translation>&amp;Súgó</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Open or import…</source>
      <translation>&amp;Megnyitás vagy importálás…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>Open &amp;recent</source>
      <translation>&amp;Legutóbbi fájlok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Back up everything…</source>
      <translation>&amp;Teljes biztonsági mentés…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>Re&amp;store a backup…</source>
      <translation>Mentés &amp;visszaállítása…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Quit</source>
      <translation>&amp;Kilépés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>Files that you open will be listed here</source>
      <translation>Itt jelennek meg a megnyitott fájlok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Home</source>
      <translation>&amp;Kezdőlap</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Questions</source>
      <translation>Ké&amp;rdések</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Maps</source>
      <translation>&amp;Térképek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Escape layouts</source>
      <translation>Szökés-&amp;pályák</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>Club &amp;series</source>
      <translation>&amp;Házibajnokságok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Past games</source>
      <translation>Korábbi &amp;játékok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Library</source>
      <translation>Kö&amp;nyvtár</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Bin…</source>
      <translation>&amp;Lomtár…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Light theme</source>
      <translation>&amp;Világos téma</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Reduce motion</source>
      <translation>&amp;Kevesebb mozgás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Mute</source>
      <translation>Né&amp;mítás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>L&amp;anguage</source>
      <translation>&amp;Nyelv</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>As the computer</source>
      <translation>A rendszer nyelve</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>The language changes when GM Studio next starts.</source>
      <translation>A nyelv a GM Studio következő indításakor változik meg.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>Restart now</source>
      <translation>Újraindítás most</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Manual</source>
      <translation>&amp;Kézikönyv</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;About GM Studio</source>
      <translation>A GM Studio &amp;névjegye</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/opener.py" />
      <source>Open or import</source>
      <translation>Megnyitás vagy importálás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>This is how you last played it.</source>
      <translation>Legutóbb így játszotta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>{title}, a copy</source>
      <translation>{title}, másolat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>{title}, copy {number}</source>
      <translation>{title}, {number}. másolat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>Set-up</source>
      <translation>Beállítás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>Saved. It is on Home as “{title}”.</source>
      <translation>Mentve. A kezdőlapon ezen a néven találja: „{title}”.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>Save the changes to “{title}”?</source>
      <translation>Menti „{title}” módosításait?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>Leave without saving</source>
      <translation>Kilépés mentés nélkül</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>GM Studio session</source>
      <translation>GM Studio-játékterv</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>Writing {file}…</source>
      <translation>{file} írása…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>Saved {file}, with everything that it needs.</source>
      <translation>{file} mentve, mindennel, ami kell hozzá.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/shelf_page.py" />
      <source>MAKE A NEW ONE</source>
      <translation>ÚJ KÉSZÍTÉSE</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/shelf_page.py" />
      <source>Games that have begun keep their own copy. It waits in the bin for {days} days.</source>
      <translation>A megkezdett játékoknak saját példányuk van. {days} napig a lomtárban marad.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/shell/shelf_page.py" />
      <source>The sessions {titles} use it.</source>
      <translation>
        <numerusform>Ezekben a játéktervekben szerepel: {titles}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/version_routes.py" />
      <source>Undone: {step}.</source>
      <translation>Visszavonva: {step}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/version_routes.py" />
      <source>{title} is brought back.</source>
      <translation>{title} visszaállítva.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/version_routes.py" />
      <source>Bring back {title}</source>
      <translation>{title} visszaállítása</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Earlier versions of {title}</source>
      <translation>{title} korábbi változatai</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Bin</source>
      <translation>Lomtár</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>There is none yet. One is kept for each day of editing, and before each import.</source>
      <translation>Még nincs ilyen. Minden szerkesztési napról és minden importálás előtt készül egy.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>The bin is empty. What you delete waits here for {days} days.</source>
      <translation>A lomtár üres. Amit töröl, {days} napig itt marad.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Bring it back</source>
      <translation>Visszaállítás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Bring it back as a copy</source>
      <translation>Visszaállítás másolatként</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Delete for good…</source>
      <translation>Végleges törlés…</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>{n} days left</source>
      <translation>
        <numerusform>még {n} nap</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Deleted {when}</source>
      <translation>Törölve: {when}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>This is the same as what you have now.</source>
      <translation>Ez megegyezik a mostanival.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>If you bring this back, what you have now is kept as an earlier version.</source>
      <translation>Ha ezt visszaállítja, a mostani korábbi változatként megmarad.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Its earlier versions go with it. This cannot be undone.</source>
      <translation>A korábbi változatai is törlődnek. Ez nem vonható vissza.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Delete “{title}” for good?</source>
      <translation>Végleg törli ezt: „{title}”?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Deleting…</source>
      <translation>Törlés…</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>{n} questions differ from now.</source>
      <translation>
        <numerusform>{n} kérdés eltér a mostanitól.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>The questions were in another order.</source>
      <translation>A kérdések más sorrendben voltak.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>{part}: {was}.</source>
      <translation>{part}: {was}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>(none)</source>
      <translation>(nincs)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Before that day's editing</source>
      <translation>Az aznapi szerkesztés előtt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Before questions were removed</source>
      <translation>Kérdések törlése előtt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Before a file was taken in</source>
      <translation>Fájl átvétele előtt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Before an earlier version was brought back</source>
      <translation>Korábbi változat visszaállítása előtt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Before an undo</source>
      <translation>Visszavonás előtt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Before it was deleted</source>
      <translation>Törlés előtt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Before a change</source>
      <translation>Módosítás előtt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>If brought back: {changes}</source>
      <translation>Visszaállítás esetén: {changes}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>DIFFERS</source>
      <translation>ELTÉR</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>RETURNS</source>
      <translation>VISSZAJÖN</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>deleted since</source>
      <translation>azóta törölve</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>GOES</source>
      <translation>ELTŰNIK</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>added since</source>
      <translation>azóta hozzáadva</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>Right answer: {answer}</source>
      <translation>Helyes válasz: {answer}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>{n} rows differ</source>
      <translation>
        <numerusform>{n} sor eltér</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>The picked questions differ</source>
      <translation>A kiválasztott kérdések eltérnek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>Differs at: {words}</source>
      <translation>Eltérés: {words}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>Lands only here: {names}</source>
      <translation>Csak itt lévő területek: {names}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>Lands that differ: {names}</source>
      <translation>Eltérő területek: {names}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>Borders only here: {names}</source>
      <translation>Csak itt lévő határok: {names}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>The background differs</source>
      <translation>A háttér eltér</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>{name}: {value}</source>
      <translation>{name}: {value}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Pictures of the options</source>
      <translation>Az opciók képei</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Picture for the reveal</source>
      <translation>A megoldás képe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>The clip's start</source>
      <translation>A klip kezdete</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>The clip's end</source>
      <translation>A klip vége</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Options keep their order</source>
      <translation>Az opciók sorrendje kötött</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Without “{fact}”</source>
      <translation>„{fact}” nélkül</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Kind: {kind}</source>
      <translation>Típus: {kind}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Class: {name}</source>
      <translation>Osztály: {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Board: {title}</source>
      <translation>Tábla: {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Pack: {title}</source>
      <translation>Csomag: {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Colours go by the order of the players</source>
      <translation>A színek a játékosok sorrendjét követik</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>{n} picked questions</source>
      <translation>
        <numerusform>{n} kiválasztott kérdés</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Only: {tags}</source>
      <translation>Csak: {tags}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>yes</source>
      <translation>igen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>no</source>
      <translation>nem</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>The library has all of this already, unchanged.</source>
      <translation>Mindez már változatlanul megvan a könyvtárban.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>Differences</source>
      <translation>Eltérések</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>CHANGED</source>
      <translation>MÓDOSULT</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>check it</source>
      <translation>nézze át</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>{n} to settle</source>
      <translation>
        <numerusform>{n} eldöntendő</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>Go on</source>
      <translation>Tovább</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>This question is not there.</source>
      <translation>Ez a kérdés nincs benne.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>WITH YOURS</source>
      <translation>AZ ÖNÉVEL</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>WITH THE FILE'S</source>
      <translation>A FÁJLÉVAL</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>WITH BOTH</source>
      <translation>MINDKETTŐVEL</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>← keeps yours, → takes the file's</source>
      <translation>← marad az Öné, → jön a fájlé</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>Add as a separate pack…</source>
      <translation>Külön csomagként…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>Settle the rest</source>
      <translation>A többi eldöntése</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>Keep yours</source>
      <translation>Marad az enyém</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>Take the file's</source>
      <translation>Legyen a fájlé</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>PACK</source>
      <translation>CSOMAG</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>MAP</source>
      <translation>TÉRKÉP</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>LAYOUT</source>
      <translation>PÁLYA</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>SESSION</source>
      <translation>JÁTÉKTERV</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>{n} questions of this file could not be read: see Left out. The rest is compared.</source>
      <translation>
        <numerusform>A fájl {n} kérdése nem olvasható: lásd a Kimaradt részt. A többi össze van vetve.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>The library has another version of {titles}.</source>
      <translation>A könyvtárban másik változat van ebből: {titles}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>New to the library: {titles}.</source>
      <translation>Új a könyvtárban: {titles}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>This file is the same as your pack.</source>
      <translation>Ez a fájl megegyezik az Ön csomagjával.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>This file is newer than your pack, and has all that you have done.</source>
      <translation>Ez a fájl újabb az Ön csomagjánál, és az Ön minden munkája benne van.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>This file is older than your pack. Nothing is changed or removed.</source>
      <translation>Ez a fájl régebbi az Ön csomagjánál. Semmi sem módosul vagy törlődik.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>This file and your pack have both changed since they parted.</source>
      <translation>A fájl és az Ön csomagja is módosult, amióta különváltak.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>This file does not say what it descends from, so it removes nothing, and you are asked where it may be out of date.</source>
      <translation>A fájlból nem derül ki, miből származik, ezért semmit sem töröl, és ahol elavult lehet, ott Ön dönt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>The file's copy of this pack is older, so yours stays as it is.</source>
      <translation>A fájlban a csomag régebbi példánya van, ezért az Öné változatlan marad.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>About {title}</source>
      <translation>{title} adatai</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>SETTLED</source>
      <translation>ELDÖNTVE</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>CHOOSE</source>
      <translation>VÁLASSZON</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>YOURS</source>
      <translation>AZ ÖNÉ</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>REMOVED</source>
      <translation>TÖRÖLVE</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>NEW</source>
      <translation>ÚJ</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>You have had the file's version before, and have changed or undone it since.</source>
      <translation>A fájl változata már megvolt Önnél, de azóta módosította vagy visszavonta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>It is taken whole. What you replace stays among its earlier versions.</source>
      <translation>Egészében kerül át. Amit lecserél, megmarad a korábbi változatok között.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>A colleague had both, and chose the file's. You can still keep yours.</source>
      <translation>Egy kolléga mindkettőt látta, és a fájlét választotta. Ön megtarthatja a sajátját.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>You have each changed a part of this question. Check that they fit together.</source>
      <translation>Mindketten a kérdés más-más részét módosították. Ellenőrizze, hogy összeillenek-e.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Only the file has changed here. You can still keep yours.</source>
      <translation>Itt csak a fájl változott. Ön megtarthatja a sajátját.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Keep it</source>
      <translation>Maradjon</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Remove it</source>
      <translation>Törlés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Leave it out</source>
      <translation>Kihagyás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Add it</source>
      <translation>Hozzáadás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Take both changes</source>
      <translation>Mindkét módosítás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Keep both, as two questions</source>
      <translation>Mindkettő, két kérdésként</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Yours and the file's differ, and neither is known to be the later.</source>
      <translation>Az Öné és a fájlé eltér, és nem tudni, melyik az újabb.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Someone deleted it without having seen your version of it.</source>
      <translation>Valaki törölte, de nem látta az Ön változatát.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>You have deleted it, and someone has changed it since.</source>
      <translation>Ön törölte, de valaki azóta módosította.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>{part}: yours stays.</source>
      <translation>{part}: az Öné marad.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>The file does not bring it, and it stays.</source>
      <translation>A fájlban nincs benne, de megmarad.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>It stays left out.</source>
      <translation>Továbbra is kimarad.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Not settled yet</source>
      <translation>Még nincs eldöntve</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Clip</source>
      <translation>Klip</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Deleted or changed</source>
      <translation>Törölve vagy módosítva</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Text and answers</source>
      <translation>Szöveg és válaszok</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Order of the questions</source>
      <translation>A kérdések sorrendje</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/dates.py" />
      <source>today, {time}</source>
      <translation>ma {time}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/dates.py" />
      <source>yesterday, {time}</source>
      <translation>tegnap {time}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/file_dialogs.py" />
      <source>Pictures ({patterns})</source>
      <translation>Képek ({patterns})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/file_dialogs.py" />
      <source>Save as</source>
      <translation>Mentés másként</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/file_dialogs.py" />
      <source>{name} is there already. Choose it in the list to replace it.</source>
      <translation>{name} már létezik. A felülírásához válassza ki a listából.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/log_list.py" />
      <source>Log</source>
      <translation>Napló</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/parts.py" />
      <source>One point less for {name}</source>
      <translation>{name}: egy ponttal kevesebb</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/parts.py" />
      <source>One point more for {name}</source>
      <translation>{name}: egy ponttal több</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/preview_sheet.py" />
      <source>OUT</source>
      <translation>KIMARAD</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/preview_sheet.py" />
      <source>Left out  {count}</source>
      <translation>Kimaradt  {count}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_filters.py" />
      <source>Search the whole library    Ctrl+F</source>
      <translation>Keresés a teljes könyvtárban    Ctrl+F</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_filters.py" />
      <source>Any kind</source>
      <translation>Bármely típus</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_filters.py" />
      <source>Kind</source>
      <translation>Típus</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_filters.py" />
      <source>Not yet played</source>
      <translation>Még nem volt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_line.py" />
      <source>picture</source>
      <translation>kép</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_line.py" />
      <source>Unfinished: {message}</source>
      <translation>Befejezetlen: {message}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_table.py" />
      <source>No question matches.</source>
      <translation>Nincs megfelelő kérdés.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_table.py" />
      <source>Drop a file of questions on this window, or choose New question.</source>
      <translation>Húzzon egy kérdésfájlt az ablakra, vagy válassza az Új kérdés gombot.</translation>
    </message>
  </context>
  <context>
    <name>bundled</name>
    <message>
      <location filename="../../sample_content/maps/africa.yaml" />
      <source>Africa</source>
      <comment>bundled</comment>
      <translation>Afrika</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/africa.yaml" />
      <source>Natural Earth (public domain), through the world-atlas package by Mike Bostock</source>
      <comment>bundled</comment>
      <translation>Natural Earth (közkincs), Mike Bostock world-atlas csomagjából</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/africa.yaml" />
      <source>CC0-1.0; the outlines are in the public domain</source>
      <comment>bundled</comment>
      <translation>CC0-1.0; a körvonalak közkincsek</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/asia.yaml" />
      <source>Asia</source>
      <comment>bundled</comment>
      <translation>Ázsia</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/europe.yaml" />
      <source>Europe</source>
      <comment>bundled</comment>
      <translation>Európa</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/europe.yaml" />
      <source>Natural Earth (public domain), through the world-atlas package</source>
      <comment>bundled</comment>
      <translation>Natural Earth (közkincs), a world-atlas csomagból</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/europe.yaml" />
      <source>CC0-1.0</source>
      <comment>bundled</comment>
      <translation>CC0-1.0</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/isle.yaml" />
      <source>Bumblebee Isle</source>
      <comment>bundled</comment>
      <translation>Dongó-sziget</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/isle.yaml" />
      <source>Invented for GM Studio</source>
      <comment>bundled</comment>
      <translation>A GM Studióhoz kitalálva</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/south-america.yaml" />
      <source>South America</source>
      <comment>bundled</comment>
      <translation>Dél-Amerika</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/united-states.yaml" />
      <source>United States</source>
      <comment>bundled</comment>
      <translation>Egyesült Államok</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/united-states.yaml" />
      <source>US Census Bureau (public domain), through the us-atlas package by Mike Bostock</source>
      <comment>bundled</comment>
      <translation>US Census Bureau (közkincs), Mike Bostock us-atlas csomagjából</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/world.yaml" />
      <source>The World</source>
      <comment>bundled</comment>
      <translation>A világ</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/classic.yaml" />
      <source>Classic</source>
      <comment>bundled</comment>
      <translation>Klasszikus</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/classic.yaml" />
      <source>An open field. A reconstruction, since no picture of the original board is at hand.</source>
      <comment>bundled</comment>
      <translation>Nyílt terep. Rekonstrukció, mert az eredeti tábláról nincs képünk.</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/mischief.yaml" />
      <source>Mischief</source>
      <comment>bundled</comment>
      <translation>Csínytevés</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/mischief.yaml" />
      <source>Anyone may shift any obstacle, so no wall or door is safe.</source>
      <comment>bundled</comment>
      <translation>Bárki bármelyik akadályt eltolhatja, így egy fal vagy ajtó sem biztos.</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/orchard.yaml" />
      <source>Orchard</source>
      <comment>bundled</comment>
      <translation>Gyümölcsös</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/orchard.yaml" />
      <source>The trees do half the blocking, and each player has only three obstacles.</source>
      <comment>bundled</comment>
      <translation>Félig a fák állják el az utat, és mindenkinek csak három akadálya van.</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/streets.yaml" />
      <source>Streets</source>
      <comment>bundled</comment>
      <translation>Utcák</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/streets.yaml" />
      <source>No diagonals, so one obstacle stops a runner. Each player has only two.</source>
      <comment>bundled</comment>
      <translation>Nincs átlós lépés, így egy akadály is megállít. Mindenkinek csak kettő van.</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/trio.yaml" />
      <source>Trio</source>
      <comment>bundled</comment>
      <translation>Trió</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/trio.yaml" />
      <source>For three, with five obstacles each. Blue moves last, so it has the most room.</source>
      <comment>bundled</comment>
      <translation>Három játékosnak, öt-öt akadállyal. A kék lép utoljára, ezért övé a legtöbb hely.</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/well.yaml" />
      <source>The Well</source>
      <comment>bundled</comment>
      <translation>A kút</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/well.yaml" />
      <source>One finish cell, on which no obstacle may stand. A short scramble.</source>
      <comment>bundled</comment>
      <translation>Egyetlen célmező, amelyen nem állhat akadály. Rövid tülekedés.</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/escape-classic.yaml" />
      <source>Escape</source>
      <comment>bundled</comment>
      <translation>Szökés</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/escape-classic.yaml" />
      <source>A race for two, on the Classic layout.</source>
      <comment>bundled</comment>
      <translation>Kétszemélyes verseny a Klasszikus pályán.</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/europe-six.yaml" />
      <source>Europe for six</source>
      <comment>bundled</comment>
      <translation>Európa hat csapatnak</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/europe-six.yaml" />
      <source>Six teams, who all attack at once.</source>
      <comment>bundled</comment>
      <translation>Hat csapat, és mind egyszerre támad.</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/europe.yaml" />
      <source>The full game, on 34 lands.</source>
      <comment>bundled</comment>
      <translation>A teljes játék, 34 területen.</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/isle.yaml" />
      <source>A short game, on 12 lands.</source>
      <comment>bundled</comment>
      <translation>Rövid játék, 12 területen.</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/look-and-listen.yaml" />
      <source>Look and listen</source>
      <comment>bundled</comment>
      <translation>Nézd és hallgasd</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/look-and-listen.yaml" />
      <source>A quiz of thirty questions with formulas, diagrams, sound and video.</source>
      <comment>bundled</comment>
      <translation>Harminc kérdés képletekkel, ábrákkal, hanggal és videóval.</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/quiz-night.yaml" />
      <source>Quiz night</source>
      <comment>bundled</comment>
      <translation>Kvízest</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/quiz-night.yaml" />
      <source>Three rounds of five questions, and no board.</source>
      <comment>bundled</comment>
      <translation>Három forduló, öt-öt kérdéssel, tábla nélkül.</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/whole-class.yaml" />
      <source>Europe for the whole class</source>
      <comment>bundled</comment>
      <translation>Európa az egész osztálynak</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/whole-class.yaml" />
      <source>Seven teams, and every question is for all of them.</source>
      <comment>bundled</comment>
      <translation>Hét csapat, és minden kérdés mindenkinek szól.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/atlas.py" />
      <source>Natural Earth (public domain)</source>
      <comment>bundled</comment>
      <translation>Natural Earth (közkincs)</translation>
    </message>
  </context>
</TS>
