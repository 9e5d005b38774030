<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- These translations are model-made. No native speaker has checked them. -->
<TS version="2.1" language="de" sourcelanguage="en">
  <context>
    <name>window</name>
    <message>
      <location filename="../../gm_studio/cli/backup.py" />
      <source>Backed up {contents} to {path}.</source>
      <translation>{contents} in {path} gesichert.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/cli/restore.py" />
      <source>{path} holds no good backup.</source>
      <translation>{path} enthält keine intakte Sicherung.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/cli/restore.py" />
      <source>Restored {path}.</source>
      <translation>{path} wiederhergestellt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/cli/restore.py" />
      <source>A new library is ready.</source>
      <translation>Eine neue Bibliothek steht bereit.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/cli/restore.py" />
      <source>“gm-studio restore FILE” brings one of these back.</source>
      <translation>„gm-studio restore FILE“ stellt eine davon wieder her.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/cli/restore.py" />
      <source>There is no automatic backup.</source>
      <translation>Es gibt keine automatische Sicherung.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/clips.py" />
      <source>the clip is larger than the limit of {limit} MB</source>
      <translation>der Clip ist größer als die erlaubten {limit} MB</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/clips.py" />
      <source>this is no MP3, Ogg, WAV or M4A sound, nor an MP4 or WebM video</source>
      <translation>das ist weder ein Ton (MP3, Ogg, WAV, M4A) noch ein Video (MP4, WebM)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/clips.py" />
      <source>“{time}” is no time; write it as 12.5 or 1:30</source>
      <translation>„{time}“ ist keine Zeitangabe; schreiben Sie 12.5 oder 1:30</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/clips.py" />
      <source>the clip is damaged, or was not copied to its end</source>
      <translation>der Clip ist beschädigt oder unvollständig kopiert</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/formulas.py" />
      <source>the formula is too large to show</source>
      <translation>die Formel ist zu groß für die Anzeige</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/formulas.py" />
      <source>the formula is empty</source>
      <translation>die Formel ist leer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/formulas.py" />
      <source>a formula has at most {limit} characters</source>
      <translation>eine Formel hat höchstens {limit} Zeichen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/formulas.py" />
      <source>a formula is at most {limit} levels deep</source>
      <translation>eine Formel hat höchstens {limit} Ebenen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/formulas.py" />
      <source>a formula cannot define commands</source>
      <translation>eine Formel kann keine Befehle definieren</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/games/conquest.py" />
      <source>Conquest</source>
      <translation>Eroberung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/games/escape.py" />
      <source>Escape</source>
      <translation>Flucht</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/games/quiz.py" />
      <source>a game has {least} to {limit} teams</source>
      <translation>ein Spiel hat {least} bis {limit} Teams</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/games/quiz.py" />
      <source>a quiz needs a pack, for its first round</source>
      <translation>ein Quiz braucht ein Paket für die erste Runde</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/games/quiz.py" />
      <source>Quiz</source>
      <translation>Quiz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/base.py" />
      <source>“{text}” is no answer to this question.</source>
      <translation>„{text}“ ist keine Antwort auf diese Frage.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/choice.py" />
      <source>Choice</source>
      <translation>Auswahl</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/choice.py" />
      <source>a question has 2 to 6 options, not {count}</source>
      <translation>eine Frage hat 2 bis 6 Optionen, nicht {count}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/choice.py" />
      <source>an option is empty</source>
      <translation>eine Option ist leer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/choice.py" />
      <source>the option “{option}” is there twice</source>
      <translation>die Option „{option}“ kommt zweimal vor</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/choice.py" />
      <source>no option is marked as right</source>
      <translation>keine Option ist als richtig markiert</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/choice.py" />
      <source>This question has only {letters}.</source>
      <translation>Diese Frage hat nur {letters}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/choice.py" />
      <source>the answer “{answer}” is not one of the options, nor its letter</source>
      <translation>die Antwort „{answer}“ ist weder eine der Optionen noch deren Buchstabe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/guess.py" />
      <source>Guess</source>
      <translation>Schätzen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/guess.py" />
      <source>no right answer is given</source>
      <translation>die richtige Antwort fehlt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/guess.py" />
      <source>a question without options is a guess, but {error}</source>
      <translation>eine Frage ohne Optionen ist eine Schätzfrage, aber: {error}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/number.py" />
      <source>Number</source>
      <translation>Zahl</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/number.py" />
      <source>a tolerance is not negative</source>
      <translation>eine Toleranz ist nicht negativ</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/text.py" />
      <source>Text</source>
      <translation>Text</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/text.py" />
      <source>a worded answer has at most {limit} characters</source>
      <translation>eine Textantwort hat höchstens {limit} Zeichen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/text.py" />
      <source>An answer has at most {limit} characters.</source>
      <translation>Eine Antwort hat höchstens {limit} Zeichen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/land_names.py" />
      <source>Land {number}</source>
      <translation>Gebiet {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>Yellow</source>
      <translation>Gelb</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>Purple</source>
      <translation>Lila</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>Blue</source>
      <translation>Blau</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>a grid is from {least} to {most}, not {size}</source>
      <translation>ein Raster misst {least} bis {most}, nicht {size}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>this row has {count} cells, and the first has {width}</source>
      <translation>diese Reihe hat {count} Felder, die erste hat {width}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>“{sign}” is none of {choices}</source>
      <translation>„{sign}“ ist keines von {choices}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>this is a second start “{sign}”</source>
      <translation>das ist ein zweiter Start „{sign}“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>{colour} has no start “{sign}”</source>
      <translation>{colour} hat keinen Start „{sign}“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>there is no finish “{finish}”</source>
      <translation>es gibt kein Ziel „{finish}“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>{colour} cannot reach the finish</source>
      <translation>{colour} kann das Ziel nicht erreichen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout_checks.py" />
      <source>unequal distances: {each}</source>
      <translation>ungleiche Wege: {each}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/content/layout_checks.py" />
      <source>{n} obstacles can seal row {row}</source>
      <translation>
        <numerusform>{n} Hindernis kann Reihe {row} sperren</numerusform>
        <numerusform>{n} Hindernisse können Reihe {row} sperren</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/content/layout_checks.py" />
      <source>{n} obstacles can seal any of the rows {low} to {high}</source>
      <translation>
        <numerusform>{n} Hindernis kann jede der Reihen {low} bis {high} sperren</numerusform>
        <numerusform>{n} Hindernisse können jede der Reihen {low} bis {high} sperren</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/content/layout_checks.py" />
      <source>{n} obstacles can seal the finish at {cells}</source>
      <translation>
        <numerusform>{n} Hindernis kann das Ziel bei {cells} sperren</numerusform>
        <numerusform>{n} Hindernisse können das Ziel bei {cells} sperren</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/content/layout_checks.py" />
      <source>{n} obstacles can seal the corridor at {cells}</source>
      <translation>
        <numerusform>{n} Hindernis kann den Gang bei {cells} sperren</numerusform>
        <numerusform>{n} Hindernisse können den Gang bei {cells} sperren</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout_edits.py" />
      <source>My layout</source>
      <translation>Mein Spielfeld</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>a map needs two lands or more</source>
      <translation>eine Karte braucht mindestens zwei Gebiete</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>two lands are named “{name}”</source>
      <translation>zwei Gebiete heißen „{name}“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>a land has no name</source>
      <translation>ein Gebiet hat keinen Namen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>“{name}” has no outline</source>
      <translation>„{name}“ hat keinen Umriss</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>the centre of “{name}” is off the map</source>
      <translation>die Mitte von „{name}“ liegt außerhalb der Karte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>the label of “{name}” is off the map</source>
      <translation>die Beschriftung von „{name}“ liegt außerhalb der Karte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>an inset's box is off the map</source>
      <translation>der Rahmen einer Nebenkarte liegt außerhalb der Karte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>there is no land named “{name}”</source>
      <translation>es gibt kein Gebiet namens „{name}“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>“{name}” cannot border itself</source>
      <translation>„{name}“ kann nicht an sich selbst grenzen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>a link's line is two points, each [x, y]</source>
      <translation>die Linie einer Verbindung hat zwei Punkte, je [x, y]</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>the border of “{one}” and “{other}” is both added and removed</source>
      <translation>die Grenze zwischen „{one}“ und „{other}“ ist zugleich hinzugefügt und entfernt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>a ring is three or more points, written as “x,y x,y x,y”</source>
      <translation>ein Ring hat mindestens drei Punkte, geschrieben als „x,y x,y x,y“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/numbers.py" />
      <source>a number has at most {limit} digits</source>
      <translation>eine Zahl hat höchstens {limit} Ziffern</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/numbers.py" />
      <source>“{text}” is not a number</source>
      <translation>„{text}“ ist keine Zahl</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/numbers.py" />
      <source>“{answer}” can be read two ways: write {whole} or {decimal}</source>
      <translation>„{answer}“ ist zweideutig: Schreiben Sie {whole} oder {decimal}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>answer “{was}” → “{now}”</source>
      <translation>Antwort „{was}“ → „{now}“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>text, was “{text}”</source>
      <translation>Text, vorher „{text}“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>kind “{was}” → “{now}”</source>
      <translation>Art „{was}“ → „{now}“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>options keep their order</source>
      <translation>Optionen behalten ihre Reihenfolge</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>options are shuffled</source>
      <translation>Optionen werden gemischt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>a new picture</source>
      <translation>ein neues Bild</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>no picture</source>
      <translation>kein Bild</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>new pictures for the options</source>
      <translation>neue Bilder für die Optionen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>no pictures for the options</source>
      <translation>keine Bilder für die Optionen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>a new picture for the reveal</source>
      <translation>ein neues Bild zur Auflösung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>no picture for the reveal</source>
      <translation>kein Bild zur Auflösung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>a new sound</source>
      <translation>ein neuer Ton</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>no sound</source>
      <translation>kein Ton</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>a new video</source>
      <translation>ein neues Video</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>no video</source>
      <translation>kein Video</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>options</source>
      <translation>Optionen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>unit</source>
      <translation>Einheit</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>accepted spellings</source>
      <translation>gültige Schreibweisen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>tolerance</source>
      <translation>Toleranz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>seconds</source>
      <translation>Sekunden</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>the clip's start</source>
      <translation>Clip-Anfang</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>the clip's end</source>
      <translation>Clip-Ende</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>note</source>
      <translation>Notiz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>tags</source>
      <translation>Themen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>difficulty</source>
      <translation>Schwierigkeit</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>source</source>
      <translation>Quelle</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>{part} “{now}” added</source>
      <translation>{part} „{now}“ hinzugefügt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>{part} “{was}” removed</source>
      <translation>{part} „{was}“ entfernt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>{part} in another order</source>
      <translation>{part} in anderer Reihenfolge</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pictures.py" />
      <source>the picture is larger than the limit of {limit} MB</source>
      <translation>das Bild ist größer als die erlaubten {limit} MB</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pictures.py" />
      <source>the picture has more than {limit} million pixels</source>
      <translation>das Bild hat mehr als {limit} Millionen Pixel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pictures.py" />
      <source>this is no PNG, JPEG, GIF, WebP or BMP picture</source>
      <translation>das ist kein Bild im Format PNG, JPEG, GIF, WebP oder BMP</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/quantities.py" />
      <source>“{text}” divides by zero</source>
      <translation>„{text}“ teilt durch null</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>the question has no text</source>
      <translation>die Frage hat keinen Text</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>a question's own time is 1 to {limit} seconds</source>
      <translation>die eigene Zeit einer Frage beträgt 1 bis {limit} Sekunden</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>there must be one picture for each option, or “""” in its place</source>
      <translation>jede Option braucht ein Bild oder „""“ an dessen Stelle</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>a question has a sound or a video, not both</source>
      <translation>eine Frage hat Ton oder Video, nicht beides</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>a clip's start and end lie within its first 24 hours</source>
      <translation>Anfang und Ende eines Clips liegen in seinen ersten 24 Stunden</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>the clip must end after it starts</source>
      <translation>der Clip muss nach seinem Anfang enden</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>the kind is {kinds}, not “{kind}”</source>
      <translation>die Art ist {kinds}, nicht „{kind}“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>a question of the kind “{kind}” has no options</source>
      <translation>eine Frage der Art „{kind}“ hat keine Optionen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>a question of the kind “{kind}” needs options</source>
      <translation>eine Frage der Art „{kind}“ braucht Optionen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>the same question is there with another answer, {answer}</source>
      <translation>dieselbe Frage gibt es mit anderer Antwort: {answer}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>this is the same as an earlier question, {text}</source>
      <translation>gleicht einer früheren Frage: {text}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>this is nearly the same as an earlier question, {text}</source>
      <translation>gleicht fast einer früheren Frage: {text}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>the formula {formula} is shown as typed: {why}</source>
      <translation>die Formel {formula} erscheint wie getippt: {why}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>a formula is shown as typed, because it has no {end} at its end</source>
      <translation>eine Formel erscheint wie getippt, weil am Ende {end} fehlt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>the question is too long for the board: {count} characters, where {limit} read well</source>
      <translation>die Frage ist zu lang für die Tafel: {count} Zeichen, gut lesbar sind {limit}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>the option {option} is too long for the board: {count} characters, where {limit} read well</source>
      <translation>die Option {option} ist zu lang für die Tafel: {count} Zeichen, gut lesbar sind {limit}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>the options {one} and {other} differ only in letter case or spaces</source>
      <translation>die Optionen {one} und {other} unterscheiden sich nur in Großschreibung oder Leerzeichen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>the question gives away its answer, {answer}</source>
      <translation>die Frage verrät ihre Antwort: {answer}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/series.py" />
      <source>This series takes {seats} to {limit} names, not {count}.</source>
      <translation>Dieses Turnier braucht {seats} bis {limit} Namen, nicht {count}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/series.py" />
      <source>A player needs a name.</source>
      <translation>Jede Person braucht einen Namen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/series.py" />
      <source>“{name}…” is longer than {limit} characters.</source>
      <translation>„{name}…“ ist länger als {limit} Zeichen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/series.py" />
      <source>Two players are named “{name}”. Add an initial to tell them apart.</source>
      <translation>Zwei Personen heißen „{name}“. Ergänzen Sie einen Anfangsbuchstaben.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>there is no game “{game}”</source>
      <translation>es gibt kein Spiel „{game}“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>a team needs a name</source>
      <translation>ein Team braucht einen Namen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>a team's name has at most {limit} characters</source>
      <translation>ein Teamname hat höchstens {limit} Zeichen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>two teams are named “{name}”</source>
      <translation>zwei Teams heißen „{name}“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>a symbol is one of: {symbols}</source>
      <translation>ein Symbol ist eines von: {symbols}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>two teams have the symbol “{symbol}”</source>
      <translation>zwei Teams haben das Symbol „{symbol}“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>the map has too few lands for {count} castles</source>
      <translation>die Karte hat zu wenige Gebiete für {count} Burgen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>the map has no land named “{castle}”</source>
      <translation>die Karte hat kein Gebiet namens „{castle}“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>two teams have the castle “{land}”</source>
      <translation>zwei Teams haben die Burg „{land}“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>Escape has 2 or 3 players</source>
      <translation>Flucht spielt man zu zweit oder zu dritt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>on this layout, {message}</source>
      <translation>auf diesem Spielfeld gilt: {message}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/words.py" />
      <source>{others} or {last}</source>
      <translation>{others} oder {last}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/division.py" />
      <source>Only a free land can be taken, and {land} is held.</source>
      <translation>Nur ein freies Gebiet kann genommen werden, und {land} ist besetzt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/division.py" />
      <source>A team that borders a free land must take one of those, and {land} is not one.</source>
      <translation>Wer an freie Gebiete grenzt, muss eines davon nehmen, und {land} gehört nicht dazu.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/expansion.py" />
      <source>Only a free land can be claimed, and {land} is held.</source>
      <translation>Nur ein freies Gebiet kann beansprucht werden, und {land} ist besetzt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/expansion.py" />
      <source>Two teams cannot claim the same land in one turn, and {land} is claimed.</source>
      <translation>Zwei Teams können in einer Runde nicht dasselbe Gebiet beanspruchen, und {land} ist schon gewählt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/expansion.py" />
      <source>A claim must border the team's own lands, and {land} does not.</source>
      <translation>Das Gebiet muss an eigene Gebiete grenzen, und {land} tut das nicht.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/record.py" />
      <source>two lands are named “{land}”</source>
      <translation>zwei Gebiete heißen „{land}“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/record.py" />
      <source>there is no land named “{castle}”</source>
      <translation>es gibt kein Gebiet namens „{castle}“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/record.py" />
      <source>two teams have the same name</source>
      <translation>zwei Teams haben denselben Namen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/record.py" />
      <source>two teams have the same castle</source>
      <translation>zwei Teams haben dieselbe Burg</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The game is over.</source>
      <translation>Das Spiel ist zu Ende.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>A team that has won a land must take one: it cannot pass.</source>
      <translation>Wer ein Gebiet gewonnen hat, muss eines nehmen und darf nicht passen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>A castle cannot be handed over, and {land} is one.</source>
      <translation>Eine Burg kann nicht übergeben werden, und {land} ist eine.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>A land under claim or attack cannot be handed over, and {land} is.</source>
      <translation>{land} wird gerade beansprucht oder angegriffen und kann nicht übergeben werden.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>A team that is out cannot hold land.</source>
      <translation>Ein ausgeschiedenes Team kann kein Gebiet besitzen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>A play-off is only for the tied winners of a game that is over.</source>
      <translation>Ein Stechen gibt es nur nach Spielende, für punktgleiche Sieger.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>Teams act in order: it is the turn of {next}, not {team}.</source>
      <translation>Es geht der Reihe nach: Am Zug ist {next}, nicht {team}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The map has no land named “{land}”.</source>
      <translation>Die Karte hat kein Gebiet namens „{land}“.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The game has no team named “{team}”.</source>
      <translation>Das Spiel hat kein Team namens „{team}“.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The game is waiting for a claim.</source>
      <translation>Das Spiel wartet auf die Wahl eines Gebiets.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The game is waiting for a team to take a land.</source>
      <translation>Das Spiel wartet darauf, dass ein Team ein Gebiet nimmt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The game is waiting for an attack.</source>
      <translation>Das Spiel wartet auf einen Angriff.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The game is waiting for the answers to a choice question.</source>
      <translation>Das Spiel wartet auf die Antworten zu einer Auswahlfrage.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The game is waiting for the answers to a guess.</source>
      <translation>Das Spiel wartet auf die Schätzungen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/war.py" />
      <source>A free land cannot be attacked, and {land} is free.</source>
      <translation>Ein freies Gebiet kann nicht angegriffen werden, und {land} ist frei.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/war.py" />
      <source>Only an enemy land can be attacked, and {land} is the team's own.</source>
      <translation>Nur ein gegnerisches Gebiet kann angegriffen werden, und {land} gehört dem Team selbst.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/war.py" />
      <source>Castles are safe in this game, and {land} is one.</source>
      <translation>Burgen sind in diesem Spiel sicher, und {land} ist eine.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/war.py" />
      <source>Attacks must be on different lands, and {land} is under attack.</source>
      <translation>Angriffe müssen verschiedenen Gebieten gelten, und {land} wird schon angegriffen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/war.py" />
      <source>An attack must border the team's own lands, and {land} does not.</source>
      <translation>Das Ziel muss an eigene Gebiete grenzen, und {land} tut das nicht.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/withdrawal.py" />
      <source>A team that is out cannot be withdrawn.</source>
      <translation>Ein ausgeschiedenes Team kann nicht pausieren.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/withdrawal.py" />
      <source>That team is withdrawn already.</source>
      <translation>Dieses Team pausiert bereits.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/withdrawal.py" />
      <source>The last team in the game cannot be withdrawn.</source>
      <translation>Das letzte Team im Spiel kann nicht pausieren.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/withdrawal.py" />
      <source>A team that is out cannot rejoin.</source>
      <translation>Ein ausgeschiedenes Team kann nicht zurückkehren.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/withdrawal.py" />
      <source>Only a withdrawn team can rejoin.</source>
      <translation>Nur ein pausierendes Team kann zurückkehren.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/playtest.py" />
      <source>A playtest needs at least one game.</source>
      <translation>Ein Test braucht mindestens eine Partie.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/playtest.py" />
      <source>This layout cannot be played: {message}.</source>
      <translation>Dieses Spielfeld ist nicht spielbar: {message}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/record.py" />
      <source>This is no action of Escape. “do” is step, swap, place, shift, pass, draw or quiz; “to” and “from” are cells such as d4; and “right” is true or false.</source>
      <translation>Das ist keine Aktion von Flucht. „do“ ist step, swap, place, shift, pass, draw oder quiz; „to“ und „from“ sind Felder wie d4; „right“ ist true oder false.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/record.py" />
      <source>A quiz needs “right”: true or false.</source>
      <translation>Ein quiz braucht „right“: true oder false.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/record.py" />
      <source>The board has no cell “{name}”.</source>
      <translation>Das Spielfeld hat kein Feld „{name}“.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/record.py" />
      <source>“{key}” is missing.</source>
      <translation>„{key}“ fehlt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>No question is being asked.</source>
      <translation>Gerade wird keine Frage gestellt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>The character moves first: a step or a swap.</source>
      <translation>Zuerst zieht die Figur: ein Schritt oder ein Tausch.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>Yellow's first turn has a second step, and no obstacle.</source>
      <translation>Gelb hat im ersten Zug einen zweiten Schritt, aber kein Hindernis.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>The character has moved: place, shift or pass.</source>
      <translation>Die Figur hat gezogen: setzen, versetzen oder passen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>The question comes first.</source>
      <translation>Zuerst kommt die Frage.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>There is no obstacle left in the supply: shift one, or pass.</source>
      <translation>Kein Hindernis mehr im Vorrat: versetzen oder passen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>There is no obstacle on {cell} to shift.</source>
      <translation>Auf {cell} steht kein Hindernis zum Versetzen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>You may shift only your own obstacles.</source>
      <translation>Nur eigene Hindernisse dürfen versetzt werden.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>You must step or swap. Only a player with no step may pass.</source>
      <translation>Ziehen oder tauschen ist Pflicht. Passen darf nur, wer nicht ziehen kann.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>Nothing enters a wall, and {name} is one.</source>
      <translation>Auf eine Mauer darf nichts, und {name} ist eine.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>Tokens never share a cell, and {name} holds an obstacle.</source>
      <translation>Auf ein Feld passt nur ein Stein, und auf {name} steht ein Hindernis.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>Tokens never share a cell, and {name} holds a character.</source>
      <translation>Auf ein Feld passt nur ein Stein, und auf {name} steht eine Figur.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>A character moves one cell: {name} is out of reach.</source>
      <translation>Eine Figur zieht ein Feld weit: {name} ist nicht erreichbar.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>A character moves one cell, and not diagonally: {name} is out of reach.</source>
      <translation>Eine Figur zieht ein Feld weit, nicht diagonal: {name} ist nicht erreichbar.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>You may swap only with an obstacle of your own colour.</source>
      <translation>Getauscht wird nur mit einem Hindernis der eigenen Farbe.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>In this game no obstacle may be put on the finish.</source>
      <translation>In diesem Spiel darf kein Hindernis ins Ziel.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>A row holds at most {n} obstacles, and row {row} is full.</source>
      <translation>
        <numerusform>In eine Reihe passt höchstens {n} Hindernis, und Reihe {row} ist voll.</numerusform>
        <numerusform>In eine Reihe passen höchstens {n} Hindernisse, und Reihe {row} ist voll.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/quiz/record.py" />
      <source>a round has at least one question</source>
      <translation>eine Runde hat mindestens eine Frage</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/quiz/referee.py" />
      <source>There is no team “{team}”.</source>
      <translation>Es gibt kein Team „{team}“.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/records.py" />
      <source>This is no action of {game}: {error}.</source>
      <translation>Das ist keine Aktion von {game}: {error}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/scoring.py" />
      <source>A question needs a right answer.</source>
      <translation>Eine Frage braucht eine richtige Antwort.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/scoring.py" />
      <source>A guess is a decimal number: {error}.</source>
      <translation>Eine Schätzung ist eine Dezimalzahl: {error}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/scoring.py" />
      <source>An answer is one letter, not “{text}”.</source>
      <translation>Eine Antwort ist ein Buchstabe, nicht „{text}“.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/scoring.py" />
      <source>Only the teams that were asked may answer, and “{team}” was not.</source>
      <translation>Nur gefragte Teams dürfen antworten, und „{team}“ wurde nicht gefragt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>it holds more than the limit of {limit:,} files</source>
      <translation>enthält mehr als die erlaubten {limit:,} Dateien</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>it is damaged, or was not copied to its end</source>
      <translation>die Datei ist beschädigt oder unvollständig kopiert</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>it unpacks to more than the limit of {limit} MB</source>
      <translation>ist entpackt größer als die erlaubten {limit} MB</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>it holds no “{name}”</source>
      <translation>„{name}“ ist nicht enthalten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>“{name}” is larger than the limit of {limit} MB</source>
      <translation>„{name}“ ist größer als die erlaubten {limit} MB</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>it is protected by a password; save it without one</source>
      <translation>die Datei ist passwortgeschützt; speichern Sie sie ohne Passwort</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>it is packed in an unusual way; zip it again as an ordinary zip</source>
      <translation>die Datei ist ungewöhnlich gepackt; packen Sie sie neu als normales ZIP</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>it is damaged: “{filename}” cannot be unpacked</source>
      <translation>die Datei ist beschädigt: „{filename}“ lässt sich nicht entpacken</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>and {count} more problems</source>
      <translation>und {count} weitere Probleme</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>{key}: expected text</source>
      <translation>{key}: Text erwartet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>this is no {kind}: it should be keys with values</source>
      <translation>das ist keine {kind}-Datei: Erwartet werden Schlüssel mit Werten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>the format is “{found}”, not “gm-studio/{kind}”</source>
      <translation>das Format ist „{found}“, nicht „gm-studio/{kind}“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>the format's version is a whole number, not “{version}”</source>
      <translation>die Formatversion ist eine ganze Zahl, nicht „{version}“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>this {kind} is from a newer version of GM Studio</source>
      <translation>diese Datei ({kind}) stammt aus einer neueren Version von GM Studio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>“{key}” is missing</source>
      <translation>„{key}“ fehlt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>expected {wanted}</source>
      <translation>erwartet: {wanted}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>expected {wanted}, got {found}</source>
      <translation>erwartet: {wanted}, gefunden: {found}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>keys with values</source>
      <translation>Schlüssel mit Werten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>a list</source>
      <translation>eine Liste</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>text</source>
      <translation>Text</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>a whole number</source>
      <translation>eine ganze Zahl</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>a number</source>
      <translation>eine Zahl</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>true or false</source>
      <translation>true oder false</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>nothing</source>
      <translation>nichts</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>there is no key “{key}” here; did you mean “{near}”?</source>
      <translation>hier gibt es keinen Schlüssel „{key}“; meinten Sie „{near}“?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>there is no key “{key}” here; use {keys}</source>
      <translation>hier gibt es keinen Schlüssel „{key}“; möglich: {keys}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>it is read-only</source>
      <translation>sie ist schreibgeschützt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>it seems to be open in another program. Close it there, and try again.</source>
      <translation>sie scheint in einem anderen Programm geöffnet zu sein. Schließen Sie sie dort und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>No such file or directory</source>
      <translation>Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>Permission denied</source>
      <translation>Keine Berechtigung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>Is a directory</source>
      <translation>Das ist ein Ordner</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>No space left on device</source>
      <translation>Der Datenträger ist voll</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>Read-only file system</source>
      <translation>Der Datenträger ist schreibgeschützt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>{path}: cannot be read: {cause}</source>
      <translation>{path}: nicht lesbar: {cause}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>{path}: is larger than the limit of {limit} MB</source>
      <translation>{path}: ist größer als die erlaubten {limit} MB</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>{path}:{line}: this is not UTF-8 text; save it as UTF-8</source>
      <translation>{path}:{line}: das ist kein UTF-8-Text; speichern Sie ihn als UTF-8</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>{path}: cannot be written: {cause}</source>
      <translation>{path}: kann nicht geschrieben werden: {cause}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/games/conquest.py" />
      <source>the library has no map “{map}”</source>
      <translation>die Bibliothek hat keine Karte „{map}“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/games/escape.py" />
      <source>the library has no layout “{layout}”</source>
      <translation>die Bibliothek hat kein Spielfeld „{layout}“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/games/escape.py" />
      <source>a game with a quiz_gate needs “packs”</source>
      <translation>ein Spiel mit quiz_gate braucht „packs“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/games/quiz.py" />
      <source>questions: expected “all”, or 1 to {limit}</source>
      <translation>questions: erwartet wird „all“ oder 1 bis {limit}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/layout_file.py" />
      <source>column {number} of the grid: {message}</source>
      <translation>Spalte {number} des Rasters: {message}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/map_file.py" />
      <source>picture: expected the picture itself, in base64; is it cut short?</source>
      <translation>picture: erwartet wird das Bild selbst, in Base64; ist es abgeschnitten?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/atlas.py" />
      <source>The atlas lacks {name}; install GM Studio again.</source>
      <translation>Im Atlas fehlt {name}; installieren Sie GM Studio neu.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/building.py" />
      <source>{title}: none of its areas is chosen as a land</source>
      <translation>{title}: keine Fläche ist als Gebiet gewählt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/building.py" />
      <source>{title}: it has {count:,} lands, over the limit of {limit:,}; choose some of them</source>
      <translation>{title}: hat {count:,} Gebiete, erlaubt sind {limit:,}; wählen Sie einige aus</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/features.py" />
      <source>it has too few points</source>
      <translation>hat zu wenige Punkte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/features.py" />
      <source>its coordinates are damaged</source>
      <translation>die Koordinaten sind beschädigt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/features.py" />
      <source>it has more than the limit of {limit:,} points</source>
      <translation>hat mehr als die erlaubten {limit:,} Punkte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/features.py" />
      <source>it has more than the limit of {limit:,} shapes</source>
      <translation>hat mehr als die erlaubten {limit:,} Formen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/features.py" />
      <source>this TopoJSON file has no list of arcs</source>
      <translation>diese TopoJSON-Datei hat keine Liste von Bögen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/features.py" />
      <source>the transform of this TopoJSON file is damaged</source>
      <translation>die Transformation dieser TopoJSON-Datei ist beschädigt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/kml.py" />
      <source>it only links to a map elsewhere, which is not fetched; export the map itself</source>
      <translation>verweist nur auf eine Karte anderswo, die nicht geladen wird; exportieren Sie die Karte selbst</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/kml.py" />
      <source>Whole file</source>
      <translation>Ganze Datei</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/kml.py" />
      <source>it is a link, which is not followed</source>
      <translation>ist ein Link, dem nicht gefolgt wird</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/layers.py" />
      <source>one of {count} more</source>
      <translation>eine von {count} weiteren</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/layers.py" />
      <source>there is no layer “{wanted}”</source>
      <translation>es gibt keine Ebene „{wanted}“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/layers.py" />
      <source>the file has no layers</source>
      <translation>die Datei hat keine Ebenen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/layers.py" />
      <source>there is no field “{wanted}”</source>
      <translation>es gibt kein Feld „{wanted}“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/layers.py" />
      <source>the file has no fields</source>
      <translation>die Datei hat keine Felder</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/layers.py" />
      <source>choose {choices}</source>
      <translation>wählen Sie {choices}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/nodes.py" />
      <source>this is not laid out as GeoJSON or TopoJSON: {error}</source>
      <translation>das ist nicht wie GeoJSON oder TopoJSON aufgebaut: {error}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/nodes.py" />
      <source>the file ends too early; it may be only partly copied</source>
      <translation>die Datei endet zu früh; vielleicht ist sie unvollständig kopiert</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/nodes.py" />
      <source>the JSON is damaged at line {line}, column {column}</source>
      <translation>das JSON ist in Zeile {line}, Spalte {column} beschädigt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/nodes.py" />
      <source>it is nested more deeply than the limit of {limit} levels</source>
      <translation>ist tiefer verschachtelt als die erlaubten {limit} Ebenen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/regions.py" />
      <source>none of its areas can be used ({name}: {fault})</source>
      <translation>keine der Flächen ist verwendbar ({name}: {fault})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/regions.py" />
      <source>it only repeats other lands</source>
      <translation>wiederholt nur andere Gebiete</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/regions.py" />
      <source>shape {number}</source>
      <translation>Form {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/regions.py" />
      <source>it has points that are not on the globe</source>
      <translation>hat Punkte, die nicht auf dem Globus liegen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/regions.py" />
      <source>its outline encloses nothing</source>
      <translation>der Umriss umschließt nichts</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/regions.py" />
      <source>it has no areas to make lands of; points and lines will not do</source>
      <translation>enthält keine Flächen für Gebiete; Punkte und Linien genügen nicht</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/shapefiles.py" />
      <source>“{name}” is damaged</source>
      <translation>„{name}“ ist beschädigt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/shapefiles.py" />
      <source>Shapefile</source>
      <translation>Shapefile</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/shapefiles.py" />
      <source>it has no areas</source>
      <translation>enthält keine Flächen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/shapefiles.py" />
      <source>it is missing, so the lands have no names</source>
      <translation>fehlt, daher haben die Gebiete keine Namen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/shapefiles.py" />
      <source>it is damaged or belongs to another map, so the lands have no names</source>
      <translation>ist beschädigt oder gehört zu einer anderen Karte, daher haben die Gebiete keine Namen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/shapefiles.py" />
      <source>its encoding was guessed as {guess}; check the names</source>
      <translation>als Kodierung wurde {guess} vermutet; prüfen Sie die Namen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/shapefiles.py" />
      <source>it cannot be applied, so the coordinates are taken as they are</source>
      <translation>lässt sich nicht anwenden, daher bleiben die Koordinaten, wie sie sind</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/__init__.py" />
      <source>no closed areas were found in the picture: each land needs an unbroken outline or a colour of its own</source>
      <translation>im Bild wurden keine geschlossenen Flächen gefunden: Jedes Gebiet braucht einen lückenlosen Umriss oder eine eigene Farbe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/__init__.py" />
      <source>Picture</source>
      <translation>Bild</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/__init__.py" />
      <source>too small for a land</source>
      <translation>zu klein für ein Gebiet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/__init__.py" />
      <source>taken for a legend</source>
      <translation>für eine Legende gehalten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/opening.py" />
      <source>the picture is {width} × {height} pixels, and each side must be from {least} to {limit:,}</source>
      <translation>das Bild hat {width} × {height} Pixel; jede Seite muss {least} bis {limit:,} messen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/opening.py" />
      <source>the picture is damaged or cut short</source>
      <translation>das Bild ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/patches.py" />
      <source>the picture is blank</source>
      <translation>das Bild ist leer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/patches.py" />
      <source>the picture looks like a photo or a shaded map: lands can be found only in an outline map or one in flat colours</source>
      <translation>das Bild sieht aus wie ein Foto oder eine Reliefkarte: Gebiete werden nur in Umrisskarten oder Karten mit einfarbigen Flächen erkannt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/reading.py" />
      <source>points and lines make no lands</source>
      <translation>Punkte und Linien ergeben keine Gebiete</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/formats/maps/reading.py" />
      <source>{n} shapes</source>
      <translation>
        <numerusform>{n} Form</numerusform>
        <numerusform>{n} Formen</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/recognise.py" />
      <source>is larger than the limit of {limit} MB</source>
      <translation>ist größer als die erlaubten {limit} MB</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/recognise.py" />
      <source>this is only one part of a shapefile; zip the .shp together with the .dbf, .shx, .prj and .cpg beside it, and open the zip</source>
      <translation>das ist nur ein Teil eines Shapefiles; packen Sie die .shp mit der .dbf, .shx, .prj und .cpg daneben in ein ZIP und öffnen Sie dieses</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/recognise.py" />
      <source>this zip holds no shapefile (.shp) and no KML</source>
      <translation>dieses ZIP enthält weder Shapefile (.shp) noch KML</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/recognise.py" />
      <source>this is not a map in GeoJSON, TopoJSON, KML, KMZ, SVG, PNG or JPEG, nor a shapefile</source>
      <translation>das ist keine Karte im Format GeoJSON, TopoJSON, KML, KMZ, SVG, PNG oder JPEG und kein Shapefile</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/recognise.py" />
      <source>its KML unpacks to more than the limit of {limit} MB</source>
      <translation>das KML ist entpackt größer als die erlaubten {limit} MB</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>its shapes are too tangled to be told apart</source>
      <translation>die Formen sind zu verworren, um sie zu trennen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>a shape with no name</source>
      <translation>eine Form ohne Namen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>it cannot be repaired</source>
      <translation>lässt sich nicht reparieren</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>SVG drawing</source>
      <translation>SVG-Zeichnung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>none of its shapes can be used ({name}: {fault})</source>
      <translation>keine der Formen ist verwendbar ({name}: {fault})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>it only holds a picture; open the picture itself, as PNG or JPEG</source>
      <translation>enthält nur ein Bild; öffnen Sie das Bild selbst, als PNG oder JPEG</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>it has no areas, only lines or text</source>
      <translation>enthält keine Flächen, nur Linien oder Text</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>Whole drawing</source>
      <translation>Ganze Zeichnung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>Group {number}</source>
      <translation>Gruppe {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>it lies off the page</source>
      <translation>liegt außerhalb der Seite</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>text on the map</source>
      <translation>Text auf der Karte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/document.py" />
      <source>it is XML, but not an SVG drawing</source>
      <translation>das ist XML, aber keine SVG-Zeichnung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/document.py" />
      <source>it is compressed, and damaged</source>
      <translation>die Datei ist komprimiert und beschädigt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/document.py" />
      <source>the drawing is larger than {limit} MB</source>
      <translation>die Zeichnung ist größer als {limit} MB</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/drawing.py" />
      <source>its numbers make no shape</source>
      <translation>die Zahlen ergeben keine Form</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/drawing.py" />
      <source>&lt;{tag}&gt;, element {element}</source>
      <translation>&lt;{tag}&gt;, Element {element}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/drawing.py" />
      <source>it encloses no area</source>
      <translation>umschließt keine Fläche</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/drawing.py" />
      <source>it has more than {limit:,} shapes</source>
      <translation>hat mehr als {limit:,} Formen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/drawing.py" />
      <source>its coordinates are out of range</source>
      <translation>die Koordinaten liegen außerhalb des gültigen Bereichs</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/drawing.py" />
      <source>its transform cannot be read</source>
      <translation>die Transformation ist nicht lesbar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/expansion.py" />
      <source>its copies of copies (“use”) make too large a drawing</source>
      <translation>Kopien von Kopien („use“) machen die Zeichnung zu groß</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/expansion.py" />
      <source>its copies (“use”) are nested more than {limit} levels deep</source>
      <translation>die Kopien („use“) sind mehr als {limit} Ebenen tief verschachtelt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/expansion.py" />
      <source>it has more than {limit:,} points</source>
      <translation>hat mehr als {limit:,} Punkte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/filling.py" />
      <source>its outline is too tangled</source>
      <translation>der Umriss ist zu verworren</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/overlaps.py" />
      <source>over {limit:,} pairs of its shapes lie on one another</source>
      <translation>über {limit:,} Paare von Formen liegen übereinander</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/overlaps.py" />
      <source>other lands are painted over it</source>
      <translation>ist von anderen Gebieten übermalt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>taken for a line</source>
      <translation>als Linie gedeutet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>hidden in the drawing</source>
      <translation>in der Zeichnung verborgen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>taken for a marker</source>
      <translation>als Markierung gedeutet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>named like decoration</source>
      <translation>dem Namen nach Verzierung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>a copy of another shape</source>
      <translation>Kopie einer anderen Form</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>taken for a background</source>
      <translation>als Hintergrund gedeutet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>named like scenery</source>
      <translation>dem Namen nach Kulisse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>shown a second time</source>
      <translation>zum zweiten Mal gezeigt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>nameless among named lands</source>
      <translation>namenlos unter benannten Gebieten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>taken for water</source>
      <translation>als Wasser gedeutet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>cut off by the page's edge</source>
      <translation>vom Seitenrand abgeschnitten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/styles.py" />
      <source>its style sheet has too many rules for so many shapes</source>
      <translation>das Stylesheet hat zu viele Regeln für so viele Formen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/xml_tree.py" />
      <source>its XML entity “{name}” refers to something that is not read</source>
      <translation>die XML-Entität „{name}“ verweist auf etwas, das nicht gelesen wird</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/xml_tree.py" />
      <source>its XML entity “{name}” could swell beyond any sensible size</source>
      <translation>die XML-Entität „{name}“ könnte übermäßig anwachsen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/own_file.py" />
      <source>this is no pack, map, layout or session of GM Studio</source>
      <translation>das ist weder Paket noch Karte, Spielfeld oder Vorlage von GM Studio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/own_file.py" />
      <source>there is no file “{name}”</source>
      <translation>es gibt keine Datei „{name}“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/own_file.py" />
      <source>two packs have the id “{id}”; give each an “id:” of its own</source>
      <translation>zwei Pakete haben die ID „{id}“; geben Sie jedem eine eigene „id:“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/own_file.py" />
      <source>the library has no pack “{name}”</source>
      <translation>die Bibliothek hat kein Paket „{name}“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>this is a sound; put it under “sound:”</source>
      <translation>das ist ein Ton; er gehört unter „sound:“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>two questions have the id “{id}”</source>
      <translation>zwei Fragen haben die ID „{id}“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>a pack needs a list of questions under “questions:”</source>
      <translation>ein Paket braucht eine Liste von Fragen unter „questions:“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>a file holds at most {limit:,} questions</source>
      <translation>eine Datei enthält höchstens {limit:,} Fragen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>“{key}” is ignored: it needs “version: {needed}”</source>
      <translation>„{key}“ wird ignoriert: Dafür ist „version: {needed}“ nötig</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>“{key}” is ignored: it needs a sound or a video</source>
      <translation>„{key}“ wird ignoriert: Dafür ist ein Ton oder Video nötig</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>“{key}” is ignored: it needs {kinds}</source>
      <translation>„{key}“ wird ignoriert: Dafür ist {kinds} nötig</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>there is no key “{key}” here; did you mean “options”?</source>
      <translation>hier gibt es keinen Schlüssel „{key}“; meinten Sie „options“?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_source.py" />
      <source>the pack holds no such file</source>
      <translation>das Paket enthält diese Datei nicht</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_source.py" />
      <source>it holds more than one pack; zip each by itself</source>
      <translation>enthält mehrere Pakete; packen Sie jedes einzeln</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_source.py" />
      <source>a picture must be within the pack's own folder</source>
      <translation>ein Bild muss im Ordner des Pakets liegen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_source.py" />
      <source>the file may not be read</source>
      <translation>die Datei darf nicht gelesen werden</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_source.py" />
      <source>there is no such file beside the pack</source>
      <translation>neben dem Paket gibt es diese Datei nicht</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/collector.py" />
      <source>the option that is marked as right is empty</source>
      <translation>die als richtig markierte Option ist leer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/collector.py" />
      <source>all of its options are the same</source>
      <translation>alle Optionen sind gleich</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/collector.py" />
      <source>it has no options, and its answer is not a number</source>
      <translation>sie hat keine Optionen, und die Antwort ist keine Zahl</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>it is locked with a password; save a copy without one</source>
      <translation>die Datei ist passwortgeschützt; speichern Sie eine Kopie ohne Passwort</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>Impress slides</source>
      <translation>Impress-Folien</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>Writer document</source>
      <translation>Writer-Dokument</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>slide {number}</source>
      <translation>Folie {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>table {number}</source>
      <translation>Tabelle {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>a picture that is anchored to its page</source>
      <translation>ein an der Seite verankertes Bild</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>paragraph {number}</source>
      <translation>Absatz {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>a line over its letters</source>
      <translation>eine Überstreichung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>a drop-down list</source>
      <translation>eine Auswahlliste</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>an embedded object</source>
      <translation>ein eingebettetes Objekt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>the cropping of a picture, which is shown whole</source>
      <translation>der Zuschnitt eines Bilds, das ganz gezeigt wird</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>a drawing</source>
      <translation>eine Zeichnung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>a form field</source>
      <translation>ein Formularfeld</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/office_package.py" />
      <source>a picture that is not in the file</source>
      <translation>ein Bild, das nicht in der Datei ist</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/paragraph_builder.py" />
      <source>it holds more than the limit of {limit:,} pictures, or {size} MB of them</source>
      <translation>enthält mehr als die erlaubten {limit:,} Bilder oder {size} MB an Bildern</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/paragraph_builder.py" />
      <source>a sign of a special font</source>
      <translation>ein Zeichen einer Sonderschrift</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/paragraph_builder.py" />
      <source>an equation that cannot be shown</source>
      <translation>eine nicht darstellbare Formel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/paragraph_builder.py" />
      <source>a picture that cannot be shown</source>
      <translation>ein nicht darstellbares Bild</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/paragraph_builder.py" />
      <source>a picture in EMF or WMF form</source>
      <translation>ein Bild im Format EMF oder WMF</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>this PDF is damaged, or was not copied to its end</source>
      <translation>dieses PDF ist beschädigt oder unvollständig kopiert</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>this PDF is a scan, or holds only pictures, with no text to read; use the file that it was made from, or type the questions</source>
      <translation>dieses PDF ist ein Scan oder enthält nur Bilder, ohne lesbaren Text; nehmen Sie die Originaldatei oder tippen Sie die Fragen ein</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>PDF</source>
      <translation>PDF</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>it has more than the limit of {limit} pages</source>
      <translation>hat mehr als die erlaubten {limit} Seiten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>it has more than {limit:,} characters</source>
      <translation>hat mehr als {limit:,} Zeichen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>the look of a scanned page, whose text may be misread</source>
      <translation>das Bild einer gescannten Seite, deren Text falsch erkannt sein kann</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>a page without text</source>
      <translation>eine Seite ohne Text</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>slanted text</source>
      <translation>schräger Text</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>a note or a form field</source>
      <translation>eine Notiz oder ein Formularfeld</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>a small picture within the line, perhaps a formula</source>
      <translation>ein kleines Bild in der Zeile, vielleicht eine Formel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>page {page}, line {line}</source>
      <translation>Seite {page}, Zeile {line}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>mathematics, which a PDF does not keep whole</source>
      <translation>Mathematik, die ein PDF nicht vollständig bewahrt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf_page.py" />
      <source>a page has more than {limit:,} characters</source>
      <translation>eine Seite hat mehr als {limit:,} Zeichen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf_page.py" />
      <source>a page has more than {limit:,} objects, or they are over {depth} levels deep</source>
      <translation>eine Seite hat mehr als {limit:,} Objekte oder mehr als {depth} Ebenen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pptx.py" />
      <source>PowerPoint slides</source>
      <translation>PowerPoint-Folien</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pptx.py" />
      <source>it is damaged: the slide is missing</source>
      <translation>die Datei ist beschädigt: Die Folie fehlt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pptx.py" />
      <source>a chart</source>
      <translation>ein Diagramm</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pptx.py" />
      <source>a sound or a film</source>
      <translation>ein Ton oder ein Film</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/slides.py" />
      <source>it has more than the limit of {limit:,} slides</source>
      <translation>hat mehr als die erlaubten {limit:,} Folien</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/text.py" />
      <source>line {number}</source>
      <translation>Zeile {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/text.py" />
      <source>a picture that is in another file</source>
      <translation>ein Bild aus einer anderen Datei</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/word.py" />
      <source>it is damaged: its text is missing</source>
      <translation>die Datei ist beschädigt: Der Text fehlt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/word.py" />
      <source>Word document</source>
      <translation>Word-Dokument</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/word.py" />
      <source>an embedded document</source>
      <translation>ein eingebettetes Dokument</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/word.py" />
      <source>an equation of MathType or of Word's old editor</source>
      <translation>eine Formel aus MathType oder Words altem Editor</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/word.py" />
      <source>a field that Word works out, such as an old equation</source>
      <translation>ein von Word berechnetes Feld, etwa eine alte Formel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/corrections.py" />
      <source>your choice</source>
      <translation>Ihre Wahl</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/drafts.py" />
      <source>it has more than the limit of {limit:,} lines</source>
      <translation>hat mehr als die erlaubten {limit:,} Zeilen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/drafts.py" />
      <source>marked as right in the file</source>
      <translation>in der Datei als richtig markiert</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/drafts.py" />
      <source>it is a short-answer question, with no options</source>
      <translation>eine Kurzantwortfrage ohne Optionen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/drafts.py" />
      <source>the mark in “{answer}” may be for decimals or thousands</source>
      <translation>das Zeichen in „{answer}“ kann Dezimal- oder Tausendertrenner sein</translation>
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
      <translation>Unicode (UTF-16, Little-Endian)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Unicode (UTF-16, big-endian)</source>
      <translation>Unicode (UTF-16, Big-Endian)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Unicode (UTF-32)</source>
      <translation>Unicode (UTF-32)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Western European (Windows)</source>
      <translation>Westeuropäisch (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Western European (Mac)</source>
      <translation>Westeuropäisch (Mac)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Western European (DOS)</source>
      <translation>Westeuropäisch (DOS)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Central European (Windows)</source>
      <translation>Mitteleuropäisch (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Central European (ISO)</source>
      <translation>Mitteleuropäisch (ISO)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Central European (Mac)</source>
      <translation>Mitteleuropäisch (Mac)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Central European (DOS)</source>
      <translation>Mitteleuropäisch (DOS)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Cyrillic (Windows)</source>
      <translation>Kyrillisch (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Russian (KOI8)</source>
      <translation>Russisch (KOI8)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Ukrainian (KOI8)</source>
      <translation>Ukrainisch (KOI8)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Cyrillic (Mac)</source>
      <translation>Kyrillisch (Mac)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Cyrillic (DOS)</source>
      <translation>Kyrillisch (DOS)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Greek (Windows)</source>
      <translation>Griechisch (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Greek (ISO)</source>
      <translation>Griechisch (ISO)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Turkish (Windows)</source>
      <translation>Türkisch (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Hebrew (Windows)</source>
      <translation>Hebräisch (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Arabic (Windows)</source>
      <translation>Arabisch (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Baltic (Windows)</source>
      <translation>Baltisch (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Vietnamese (Windows)</source>
      <translation>Vietnamesisch (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Thai (Windows)</source>
      <translation>Thailändisch (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Japanese (Shift JIS)</source>
      <translation>Japanisch (Shift JIS)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Japanese (EUC)</source>
      <translation>Japanisch (EUC)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Simplified Chinese (GB)</source>
      <translation>Chinesisch, vereinfacht (GB)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Traditional Chinese (Big5)</source>
      <translation>Chinesisch, traditionell (Big5)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Korean (Windows)</source>
      <translation>Koreanisch (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>“{encoding}” is not the name of a text encoding</source>
      <translation>„{encoding}“ ist keine Textkodierung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>this is not text, a spreadsheet or a document that holds questions</source>
      <translation>das ist kein Text, keine Tabelle und kein Dokument mit Fragen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>The file does not say how its letters are stored; it was read as {name}.</source>
      <translation>Die Datei nennt ihre Kodierung nicht; sie wurde als {name} gelesen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>GM Studio pack, one file with its pictures</source>
      <translation>GM-Studio-Paket, eine Datei samt Bildern</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>GM Studio pack as text</source>
      <translation>GM-Studio-Paket als Text</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>Excel spreadsheet</source>
      <translation>Excel-Tabelle</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>CSV table</source>
      <translation>CSV-Tabelle</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>Moodle GIFT</source>
      <translation>Moodle GIFT</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>{path}: the name must end in {choices}</source>
      <translation>{path}: der Name muss auf {choices} enden</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>{path}: the pack has no finished question to write</source>
      <translation>{path}: das Paket hat keine fertige Frage zum Speichern</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>{n} unfinished questions</source>
      <translation>
        <numerusform>{n} unfertige Frage</numerusform>
        <numerusform>{n} unfertige Fragen</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>the pictures</source>
      <translation>die Bilder</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>the sounds and videos</source>
      <translation>die Töne und Videos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>description</source>
      <translation>Beschreibung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>authors</source>
      <translation>Autoren</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>licence</source>
      <translation>Lizenz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>language</source>
      <translation>Sprache</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>version</source>
      <translation>Version</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>the pack's {parts}</source>
      <translation>{parts} des Pakets</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>This file leaves out {parts}.</source>
      <translation>In dieser Datei nicht enthalten: {parts}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>the pack is larger than the {limit} MB that can be read back; split it</source>
      <translation>das Paket ist größer als die {limit} MB, die sich wieder einlesen lassen; teilen Sie es auf</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>{path}: the clip of “{text}” is missing</source>
      <translation>{path}: der Clip zu „{text}“ fehlt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>{path}: the picture of “{text}” is missing</source>
      <translation>{path}: das Bild zu „{text}“ fehlt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>{folder}: cannot be written: {cause}</source>
      <translation>{folder}: kann nicht geschrieben werden: {cause}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/file_numbers.py" />
      <source>The file does not show whether the mark in {number} stands before decimals or thousands.</source>
      <translation>Die Datei zeigt nicht, ob das Zeichen in {number} Dezimalstellen oder Tausender abtrennt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/file_numbers.py" />
      <source>Decimals follow a point: {number} is {value}</source>
      <translation>Dezimalpunkt: {number} ist {value}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/file_numbers.py" />
      <source>Decimals follow a comma: {number} is {value}</source>
      <translation>Dezimalkomma: {number} ist {value}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>the file does not settle which option is right</source>
      <translation>die Datei lässt offen, welche Option richtig ist</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>more than one option is marked as right</source>
      <translation>mehrere Optionen sind als richtig markiert</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>no answer is marked as right</source>
      <translation>keine Antwort ist als richtig markiert</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>one option is marked as right, and its answer names another</source>
      <translation>eine Option ist als richtig markiert, die Antwort nennt eine andere</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>Nothing in the file says which option is right.</source>
      <translation>Nichts in der Datei sagt, welche Option richtig ist.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>An answer may be the right option's own text, or its place among the options.</source>
      <translation>Eine Antwort kann der Text der richtigen Option sein oder ihre Position.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>The file does not show whether its answers count the options from 0 or from 1.</source>
      <translation>Die Datei zeigt nicht, ob ihre Antworten die Optionen ab 0 oder ab 1 zählen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>its answer “{answer}” may name one option or another</source>
      <translation>die Antwort „{answer}“ kann die eine oder die andere Option meinen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>its answer “{answer}” names more than one option</source>
      <translation>die Antwort „{answer}“ nennt mehrere Optionen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>its answer “{answer}” does not name one of its options</source>
      <translation>die Antwort „{answer}“ nennt keine der Optionen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>The answer is the right option's own text</source>
      <translation>Die Antwort ist der Text der richtigen Option</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>The answer is a letter, and A is the first option</source>
      <translation>Die Antwort ist ein Buchstabe; A ist die erste Option</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>The answer is a number, and 1 is the first option</source>
      <translation>Die Antwort ist eine Zahl; 1 ist die erste Option</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>The answer is a number, and 0 is the first option</source>
      <translation>Die Antwort ist eine Zahl; 0 ist die erste Option</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>The first option is always the right one</source>
      <translation>Die erste Option ist immer die richtige</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>The last option is always the right one</source>
      <translation>Die letzte Option ist immer die richtige</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/markup.py" />
      <source>a drawing or an embedded page is left out</source>
      <translation>eine Zeichnung oder eingebettete Seite entfällt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/markup.py" />
      <source>its table has become lines of text</source>
      <translation>die Tabelle wurde zu Textzeilen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/markup.py" />
      <source>its underlining is lost</source>
      <translation>die Unterstreichung geht verloren</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/markup.py" />
      <source>its struck text is left out</source>
      <translation>durchgestrichener Text entfällt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/markup.py" />
      <source>a formula could not be read</source>
      <translation>eine Formel war nicht lesbar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/markup.py" />
      <source>of its languages, only the first is kept</source>
      <translation>nur die erste Sprache bleibt erhalten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/markup.py" />
      <source>“{name}” is not in the file, or is of a kind that cannot be shown</source>
      <translation>„{name}“ ist nicht in der Datei oder nicht darstellbar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>only its first picture is kept</source>
      <translation>nur das erste Bild bleibt erhalten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>its options are pictures, or empty</source>
      <translation>die Optionen sind Bilder oder leer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>Moodle takes any text for the star in its answer</source>
      <translation>Moodle nimmt für den Stern in der Antwort jeden Text an</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>its tolerance is not a number, and is left out</source>
      <translation>die Toleranz ist keine Zahl und entfällt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>it has several right numbers, and only the first is kept</source>
      <translation>es gibt mehrere richtige Zahlen; nur die erste bleibt erhalten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>it is an essay question, which has no right answer</source>
      <translation>eine Freitextfrage, die keine richtige Antwort hat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>it is a matching question, which the games cannot ask</source>
      <translation>eine Zuordnungsfrage, die die Spiele nicht stellen können</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>it is only a text, with no answers</source>
      <translation>nur ein Text, ohne Antworten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>it is a text with gaps to fill, which the games cannot ask</source>
      <translation>ein Lückentext, den die Spiele nicht abfragen können</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/gift.py" />
      <source>its answers need one {{ before them and one }} after them</source>
      <translation>die Antworten brauchen ein {{ davor und ein }} danach</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/gift_writing.py" />
      <source>the questions' own seconds</source>
      <translation>die eigenen Zeiten der Fragen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/gift_writing.py" />
      <source>the form of fractions and percentages (they become decimals)</source>
      <translation>die Form von Brüchen und Prozenten (sie werden Dezimalzahlen)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/gift_writing.py" />
      <source>the exact “-&gt;” of a worded answer (Moodle needs a star within it)</source>
      <translation>das genaue „-&gt;“ einer Textantwort (Moodle braucht darin einen Stern)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/xml_export.py" />
      <source>this XML is no question bank of Moodle; export it as “Moodle XML”</source>
      <translation>dieses XML ist keine Moodle-Fragensammlung; exportieren Sie sie als „Moodle-XML“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/xml_export.py" />
      <source>question {number}</source>
      <translation>Frage {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/xml_export.py" />
      <source>the pictures in its options are left out</source>
      <translation>die Bilder in den Optionen entfallen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/xml_export.py" />
      <source>the games cannot ask Moodle's “{kind}” questions</source>
      <translation>die Spiele können Moodle-Fragen der Art „{kind}“ nicht stellen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/offers.py" />
      <source>wrong options from other answers</source>
      <translation>falsche Optionen aus anderen Antworten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/offers.py" />
      <source>the file has too few other answers to make its wrong options of</source>
      <translation>die Datei hat zu wenige andere Antworten für falsche Optionen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/own_pack.py" />
      <source>GM Studio pack</source>
      <translation>GM-Studio-Paket</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/__init__.py" />
      <source>a text is longer than the limit of {limit:,} characters</source>
      <translation>ein Text ist länger als die erlaubten {limit:,} Zeichen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/__init__.py" />
      <source>the file can be read in two ways, which give it different keys</source>
      <translation>die Datei lässt sich auf zwei Arten lesen, mit verschiedenen Lösungen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/answers_within.py" />
      <source>the answer that stands with it</source>
      <translation>die Antwort, die dabeisteht</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/answers_within.py" />
      <source>the letter in its brackets</source>
      <translation>der Buchstabe in Klammern</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>It may be two questions that ran together.</source>
      <translation>Vielleicht sind hier zwei Fragen zusammengeraten.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>its answer may be that of another question</source>
      <translation>die Antwort gehört vielleicht zu einer anderen Frage</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>One of its options may be missing.</source>
      <translation>Vielleicht fehlt eine Option.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>its answer counts options, and one of them may be missing</source>
      <translation>die Antwort zählt Optionen ab, und vielleicht fehlt eine</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>Its last option may be no option.</source>
      <translation>Die letzte Option ist vielleicht keine.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>It asks for several options, and only one is right.</source>
      <translation>Gefragt sind mehrere Optionen, aber nur eine ist richtig.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>A number in one of its options may be a page's number.</source>
      <translation>Eine Zahl in einer Option ist vielleicht eine Seitenzahl.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>what tells its options apart could not be read</source>
      <translation>was die Optionen unterscheidet, war nicht lesbar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>its answer may be the first of its options</source>
      <translation>die Antwort ist vielleicht die erste der Optionen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>its answer is a letter, and its options were not found</source>
      <translation>die Antwort ist ein Buchstabe, aber die Optionen fehlen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>It has no text of its own, and took that of a line above.</source>
      <translation>Sie hat keinen eigenen Text und übernimmt den einer Zeile darüber.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>It may need the passage, table or picture that stands above it.</source>
      <translation>Vielleicht braucht sie den Text, die Tabelle oder das Bild darüber.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>Left out: {what}.</source>
      <translation>Ausgelassen: {what}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>One of its options is empty, and was left out.</source>
      <translation>Eine Option ist leer und wurde ausgelassen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>it has several answer lines, which may be its options</source>
      <translation>es gibt mehrere Antwortzeilen, vielleicht sind es die Optionen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>it has two answer lines</source>
      <translation>es gibt zwei Antwortzeilen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>its answer line and the answer key differ</source>
      <translation>Antwortzeile und Lösungsschlüssel weichen voneinander ab</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>a further picture</source>
      <translation>ein weiteres Bild</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/flattening.py" />
      <source>the layout of a table</source>
      <translation>das Layout einer Tabelle</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/key_sections.py" />
      <source>the file's answer key</source>
      <translation>der Lösungsschlüssel der Datei</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/labelled.py" />
      <source>its answer line</source>
      <translation>die Antwortzeile</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/leftovers.py" />
      <source>its answer may go on in the line below</source>
      <translation>die Antwort geht vielleicht in der nächsten Zeile weiter</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>two of its options are marked, each in another way</source>
      <translation>zwei Optionen sind markiert, jede auf andere Weise</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>your mark</source>
      <translation>Ihre Markierung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>one option is set differently, but most questions have no such mark</source>
      <translation>eine Option ist anders formatiert, aber die meisten Fragen haben keine solche Markierung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>one option is red, and the file's right ones are green</source>
      <translation>eine Option ist rot, die richtigen der Datei sind aber grün</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>A second option may be marked too.</source>
      <translation>Vielleicht ist auch eine zweite Option markiert.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>marked with {sign} in the document</source>
      <translation>im Dokument mit {sign} markiert</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>bold in the document</source>
      <translation>im Dokument fett</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>italic in the document</source>
      <translation>im Dokument kursiv</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>underlined in the document</source>
      <translation>im Dokument unterstrichen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>highlighted in the document</source>
      <translation>im Dokument hervorgehoben</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>coloured in the document</source>
      <translation>im Dokument farbig</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>set differently in the document</source>
      <translation>im Dokument anders formatiert</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/witnesses.py" />
      <source>the answer key has more or fewer entries than there are questions</source>
      <translation>der Lösungsschlüssel hat mehr oder weniger Einträge, als es Fragen gibt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/witnesses.py" />
      <source>the file calls its answer wrong</source>
      <translation>die Datei nennt diese Antwort falsch</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/witnesses.py" />
      <source>its answer's letter and words do not name the same option</source>
      <translation>Buchstabe und Text der Antwort nennen verschiedene Optionen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/witnesses.py" />
      <source>the file's answers do not fit its questions in other places</source>
      <translation>die Antworten der Datei passen an anderen Stellen nicht zu den Fragen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/witnesses.py" />
      <source>The key's numbers are not those of the questions.</source>
      <translation>Die Nummern des Schlüssels sind nicht die der Fragen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/wording.py" />
      <source>the letter in its blank</source>
      <translation>der Buchstabe in der Lücke</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>The pasted text</source>
      <translation>Der eingefügte Text</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>it is larger than the limit of {limit} MB</source>
      <translation>ist größer als die erlaubten {limit} MB</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>nothing in it looks like a question. Give each question a row of a spreadsheet, or type it with its options below it as “A) …” and “B) …”, and then a line such as “Answer: B”</source>
      <translation>nichts darin sieht nach einer Frage aus. Geben Sie jeder Frage eine Tabellenzeile, oder tippen Sie die Optionen darunter als „A) …“ und „B) …“, gefolgt von einer Zeile wie „Antwort: B“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this zip is no file of questions; if it holds such files, unpack it</source>
      <translation>dieses ZIP ist keine Fragendatei; wenn es solche enthält, entpacken Sie es</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>This GIFT document's pictures and objects are left out; it may need one.</source>
      <translation>Bilder und Objekte dieses GIFT-Dokuments entfallen; vielleicht wird eines gebraucht.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is an old Word document; save it as .docx, or copy the questions from it and paste them</source>
      <translation>das ist ein altes Word-Dokument; speichern Sie es als .docx, oder kopieren Sie die Fragen und fügen Sie sie ein</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is an old PowerPoint presentation; save it as .pptx</source>
      <translation>das ist eine alte PowerPoint-Präsentation; speichern Sie sie als .pptx</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>it is empty</source>
      <translation>der Inhalt ist leer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a web page; copy the questions from it and paste them</source>
      <translation>das ist eine Webseite; kopieren Sie die Fragen und fügen Sie sie ein</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a drawing; export it as a PDF</source>
      <translation>das ist eine Zeichnung; exportieren Sie sie als PDF</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is an e-book; copy the questions from it and paste them</source>
      <translation>das ist ein E-Book; kopieren Sie die Fragen und fügen Sie sie ein</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a binary Excel workbook; save it as .xlsx</source>
      <translation>das ist eine binäre Excel-Arbeitsmappe; speichern Sie sie als .xlsx</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a Keynote file; export it as .pptx</source>
      <translation>das ist eine Keynote-Datei; exportieren Sie sie als .pptx</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a Pages or Numbers file; export it as .docx or .xlsx</source>
      <translation>das ist eine Pages- oder Numbers-Datei; exportieren Sie sie als .docx oder .xlsx</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a Moodle backup; export its questions as Moodle XML</source>
      <translation>das ist eine Moodle-Sicherung; exportieren Sie die Fragen als Moodle-XML</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a picture; to show it with a question, drop it on that question in the editor</source>
      <translation>das ist ein Bild; ziehen Sie es im Editor auf die Frage, zu der es gehört</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a Rich Text document; save it as .docx, or copy the questions from it and paste them</source>
      <translation>das ist ein RTF-Dokument; speichern Sie es als .docx, oder kopieren Sie die Fragen und fügen Sie sie ein</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a sound or a video; drop it on its question in the editor</source>
      <translation>das ist ein Ton oder Video; ziehen Sie die Datei im Editor auf ihre Frage</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a database; if it is Anki's, export a deck from Anki as .apkg</source>
      <translation>das ist eine Datenbank; stammt sie aus Anki, exportieren Sie dort einen Stapel als .apkg</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is an archive; unpack it, and import what it holds</source>
      <translation>das ist ein Archiv; entpacken Sie es und importieren Sie den Inhalt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/safe_xml.py" />
      <source>its XML declares entities, which are not read; export it again</source>
      <translation>das XML deklariert Entitäten, die nicht gelesen werden; exportieren Sie es erneut</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki.py" />
      <source>card {number}</source>
      <translation>Karte {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki.py" />
      <source>it is longer than the limit of {limit:,} characters</source>
      <translation>ist länger als die erlaubten {limit:,} Zeichen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki.py" />
      <source>Anki draws this card with a script, so check its answer</source>
      <translation>Anki zeichnet diese Karte per Skript; prüfen Sie die Antwort</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki.py" />
      <source>the card's gap</source>
      <translation>die Lücke der Karte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki.py" />
      <source>the card's field “{name}”</source>
      <translation>das Kartenfeld „{name}“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki.py" />
      <source>its back has several fields, and the first is the answer</source>
      <translation>die Rückseite hat mehrere Felder; das erste ist die Antwort</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki.py" />
      <source>it hides a part of a picture, which the games cannot</source>
      <translation>sie verdeckt einen Bildteil, was die Spiele nicht können</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki_collection.py" />
      <source>this Anki deck cannot be read; in Anki, export it again with “Support older Anki versions” ticked, or as “Notes in Plain Text”</source>
      <translation>dieser Anki-Stapel ist nicht lesbar; exportieren Sie ihn in Anki erneut, mit Unterstützung älterer Anki-Versionen oder als Notizen im Textformat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/asking.py" />
      <source>a clip that goes with its answer is left out</source>
      <translation>ein Clip zur Antwort entfällt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/asking.py" />
      <source>only its first picture and its first clip are kept</source>
      <translation>nur das erste Bild und der erste Clip bleiben erhalten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/asking.py" />
      <source>one of its options cannot be shown</source>
      <translation>eine Option ist nicht darstellbar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/asking.py" />
      <source>What is this?</source>
      <translation>Was ist das?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/asking.py" />
      <source>an option keeps one picture, and no clip</source>
      <translation>eine Option behält ein Bild und keinen Clip</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/h5p.py" />
      <source>the games cannot ask “{kind}” questions</source>
      <translation>die Spiele können Fragen der Art „{kind}“ nicht stellen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/h5p.py" />
      <source>its JSON is nested more than {limit} levels deep</source>
      <translation>das JSON ist mehr als {limit} Ebenen tief verschachtelt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/h5p.py" />
      <source>H5P puts the right option first</source>
      <translation>H5P nennt die richtige Option zuerst</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/h5p.py" />
      <source>the back of the card</source>
      <translation>die Rückseite der Karte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/qti.py" />
      <source>this course package holds no quiz; export the quiz as QTI 1.2 or 2.1</source>
      <translation>dieses Kurspaket enthält kein Quiz; exportieren Sie das Quiz als QTI 1.2 oder 2.1</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/qti.py" />
      <source>its numbers change each time that it is asked</source>
      <translation>die Zahlen ändern sich bei jedem Abfragen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/qti.py" />
      <source>it asks for several answers at once, which the games cannot</source>
      <translation>sie verlangt mehrere Antworten zugleich, was die Spiele nicht können</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/appearance.py" />
      <source>a cell's formula or picture could not be read</source>
      <translation>Formel oder Bild einer Zelle war nicht lesbar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/cells.py" />
      <source>a table has at most {limit} columns</source>
      <translation>eine Tabelle hat höchstens {limit} Spalten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/cells.py" />
      <source>row {number}</source>
      <translation>Zeile {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/cells.py" />
      <source>a table has at most {limit:,} rows</source>
      <translation>eine Tabelle hat höchstens {limit:,} Zeilen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/delimited.py" />
      <source>Tab-separated table</source>
      <translation>Tabulatorgetrennte Tabelle</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/extents.py" />
      <source>OpenDocument spreadsheet</source>
      <translation>OpenDocument-Tabelle</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/extents.py" />
      <source>this is a binary Excel workbook; save it as xlsx</source>
      <translation>das ist eine binäre Excel-Arbeitsmappe; speichern Sie sie als xlsx</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/extents.py" />
      <source>a sheet spans {height:,} rows and {width:,} columns, more than the limit of {limit:,} cells; look for a stray cell far from the questions</source>
      <translation>ein Blatt umfasst {height:,} Zeilen und {width:,} Spalten, mehr als die erlaubten {limit:,} Zellen; suchen Sie eine verirrte Zelle fern der Fragen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/guessing.py" />
      <source>Column {number} may name the right option, but no title says so.</source>
      <translation>Spalte {number} nennt vielleicht die richtige Option, aber keine Überschrift sagt das.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/guessing.py" />
      <source>Column {number} may name the right option, or hold something else.</source>
      <translation>Spalte {number} kann die richtige Option nennen oder etwas anderes enthalten.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/guessing.py" />
      <source>Column {number} may name the right option, or be a level or a round.</source>
      <translation>Spalte {number} kann die richtige Option nennen, oder eine Stufe oder Runde.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/guessing.py" />
      <source>Column {number} or column {column} may name the right option.</source>
      <translation>Spalte {number} oder Spalte {column} kann die richtige Option nennen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/guessing.py" />
      <source>Column {number} may be the first option, or something else.</source>
      <translation>Spalte {number} kann die erste Option sein oder etwas anderes.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/kind_columns.py" />
      <source>the seconds are a whole number, not “{text}”</source>
      <translation>die Sekunden sind eine ganze Zahl, nicht „{text}“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/lone_answers.py" />
      <source>it has no answer</source>
      <translation>die Antwort fehlt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/lone_answers.py" />
      <source>it holds only numbers, and no question</source>
      <translation>enthält nur Zahlen und keine Frage</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/lone_answers.py" />
      <source>the answer in its row; exact, as it is worked out</source>
      <translation>die Antwort in der Zeile; exakt, da sie berechnet wird</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/lone_answers.py" />
      <source>the mark in {answer} may be for decimals or thousands</source>
      <translation>das Zeichen in {answer} kann Dezimal- oder Tausendertrenner sein</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/row_pictures.py" />
      <source>it has more than one picture, and only the first is kept</source>
      <translation>es gibt mehrere Bilder; nur das erste bleibt erhalten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/row_pictures.py" />
      <source>its picture may belong to the next question</source>
      <translation>das Bild gehört vielleicht zur nächsten Frage</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/row_pictures.py" />
      <source>a drawing, chart or picture in its row could not be kept</source>
      <translation>eine Zeichnung, ein Diagramm oder ein Bild der Zeile ging verloren</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>the answer in its row</source>
      <translation>die Antwort in der Zeile</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>marked as right in its row</source>
      <translation>in der Zeile als richtig markiert</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>the column of right answers</source>
      <translation>die Spalte der richtigen Antworten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>its letter in the answer column</source>
      <translation>der Buchstabe in der Antwortspalte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>its text in the answer column</source>
      <translation>der Text in der Antwortspalte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>its number in the answer column, counted from 1</source>
      <translation>die Nummer in der Antwortspalte, ab 1 gezählt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>its number in the answer column, counted from 0</source>
      <translation>die Nummer in der Antwortspalte, ab 0 gezählt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>its place among the options, as you chose</source>
      <translation>die von Ihnen gewählte Position unter den Optionen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>“{name}” is only named in the file</source>
      <translation>„{name}“ wird in der Datei nur genannt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>it has more cells than the other rows; a text with a separator in it needs quotes</source>
      <translation>die Zeile hat mehr Zellen als die anderen; Text mit Trennzeichen braucht Anführungszeichen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>it is of a kind that has no right answer</source>
      <translation>diese Fragenart hat keine richtige Antwort</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>the one cell in another style</source>
      <translation>die einzige anders formatierte Zelle</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/sheets.py" />
      <source>there is nothing in it</source>
      <translation>es steht nichts darin</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/sheets.py" />
      <source>sheet {name}</source>
      <translation>Blatt {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/sheets.py" />
      <source>table from column {number}</source>
      <translation>Tabelle ab Spalte {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/sheets.py" />
      <source>it has no sheet “{name}” with anything in it, only {names}</source>
      <translation>es gibt kein Blatt „{name}“ mit Inhalt, nur {names}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/sheets.py" />
      <source>it is hidden</source>
      <translation>ist ausgeblendet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/sheets.py" />
      <source>it does not seem to hold questions</source>
      <translation>scheint keine Fragen zu enthalten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/workbook.py" />
      <source>Bold type, colours, powers, number formats and pictures cannot be read from an old xls file. If it has any, save it as xlsx and bring that in.</source>
      <translation>Fettdruck, Farben, Potenzen, Zahlenformate und Bilder lassen sich aus einer alten xls-Datei nicht lesen. Falls sie welche hat, speichern Sie sie als xlsx und importieren Sie diese.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/workbook.py" />
      <source>the whole file</source>
      <translation>die ganze Datei</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/workbook.py" />
      <source>it is protected by a password; save a copy without one</source>
      <translation>die Datei ist passwortgeschützt; speichern Sie eine Kopie ohne Passwort</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/workbook.py" />
      <source>it is damaged, or is not an xlsx, xls or ods spreadsheet</source>
      <translation>die Datei ist beschädigt oder keine xlsx-, xls- oder ods-Tabelle</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/workbook.py" />
      <source>the sheet's formats and pictures could not be read</source>
      <translation>Formate und Bilder des Blatts waren nicht lesbar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/workbook.py" />
      <source>a sign could not be read</source>
      <translation>ein Zeichen war nicht lesbar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Unit</source>
      <translation>Einheit</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Note</source>
      <comment>column</comment>
      <translation>Erklärung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Tags</source>
      <comment>column</comment>
      <translation>Kategorien</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Question</source>
      <translation>Frage</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Right answer</source>
      <translation>Richtige Antwort</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Wrong answer {number}</source>
      <translation>Falsche Antwort {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Difficulty</source>
      <translation>Schwierigkeit</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Source</source>
      <translation>Quelle</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Write a question on each row, with its right answer and one to five wrong ones.</source>
      <translation>Schreiben Sie in jede Zeile eine Frage, mit der richtigen Antwort und ein bis fünf falschen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>For a guess, give a number as the right answer and no wrong ones. The rest is optional.</source>
      <translation>Bei einer Schätzfrage ist die richtige Antwort eine Zahl, falsche gibt es keine. Der Rest ist freiwillig.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Then save this file, and drop it on GM Studio's window.</source>
      <translation>Speichern Sie dann diese Datei und ziehen Sie sie auf das Fenster von GM Studio.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>easy</source>
      <translation>leicht</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>medium</source>
      <translation>mittel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>hard</source>
      <translation>schwer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>question {number}: a cell in Excel holds at most {limit:,} characters</source>
      <translation>Frage {number}: eine Excel-Zelle fasst höchstens {limit:,} Zeichen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/trivia_json.py" />
      <source>the JSON is broken ({cause})</source>
      <translation>das JSON ist fehlerhaft ({cause})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/trivia_json.py" />
      <source>its options are not a list</source>
      <translation>die Optionen sind keine Liste</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/trivia_qa.py" />
      <source>no line with ^ gives its answer</source>
      <translation>keine Zeile mit ^ nennt die Antwort</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/trivia_qa.py" />
      <source>more than one line with ^ gives its answer</source>
      <translation>mehrere Zeilen mit ^ nennen die Antwort</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/trivia_qa.py" />
      <source>its answer “{answer}” is none of its options</source>
      <translation>die Antwort „{answer}“ ist keine der Optionen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed/text.py" />
      <source>Typed questions</source>
      <translation>Getippte Fragen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>A key has at most {limit:,} characters.</source>
      <translation>Ein Schlüssel hat höchstens {limit:,} Zeichen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>Answers: {given}. Open questions: {open}. Check that each has met its own.</source>
      <translation>Antworten: {given}. Offene Fragen: {open}. Prüfen Sie, ob jede die ihre bekommen hat.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>No question has this number.</source>
      <translation>Keine Frage hat diese Nummer.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>Several questions have this number.</source>
      <translation>Mehrere Fragen haben diese Nummer.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>The key has this number more than once.</source>
      <translation>Der Schlüssel enthält diese Nummer mehrfach.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>It has another key already, which stays.</source>
      <translation>Sie hat schon eine andere Lösung; diese bleibt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>“{said}” may be an option or its place. Give its letter.</source>
      <translation>„{said}“ kann eine Option oder ihre Position sein. Nennen Sie den Buchstaben.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>It has no option “{said}”.</source>
      <translation>Sie hat keine Option „{said}“.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/worded_keys.py" />
      <source>nothing in the file shows that “{answer}” is its answer</source>
      <translation>nichts in der Datei zeigt, dass „{answer}“ die Antwort ist</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/worded_keys.py" />
      <source>most of the file's answers would be “{answer}”</source>
      <translation>die meisten Antworten der Datei wären „{answer}“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/worded_keys.py" />
      <source>its answer “{answer}” looks like a list of options</source>
      <translation>die Antwort „{answer}“ sieht wie eine Liste von Optionen aus</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/worded_keys.py" />
      <source>its answer “{answer}” names an option that was not read</source>
      <translation>die Antwort „{answer}“ nennt eine Option, die nicht gelesen wurde</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/worded_keys.py" />
      <source>“{answer}” does not look like an answer</source>
      <translation>„{answer}“ sieht nicht wie eine Antwort aus</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/record_file.py" />
      <source>{path}:1: the file is empty</source>
      <translation>{path}:1: die Datei ist leer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/record_file.py" />
      <source>{path}:{line}: {escape} is only half of a character</source>
      <translation>{path}:{line}: {escape} ist nur ein halbes Zeichen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/record_file.py" />
      <source>{place}: this is not valid JSON: {cause}</source>
      <translation>{place}: das ist kein gültiges JSON: {cause}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/record_file.py" />
      <source>{path}: is nested too deeply to be a record</source>
      <translation>{path}: ist für ein Protokoll zu tief verschachtelt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/session_file.py" />
      <source>the language is a code such as en, de or pt-BR</source>
      <translation>die Sprache ist ein Code wie en, de oder pt-BR</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/session_file.py" />
      <source>game: expected {wanted}</source>
      <translation>game: erwartet wird {wanted}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/xml_errors.py" />
      <source>its XML is nested more than {limit} levels deep</source>
      <translation>das XML ist mehr als {limit} Ebenen tief verschachtelt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/xml_errors.py" />
      <source>its XML has more than {limit:,} elements</source>
      <translation>das XML hat mehr als {limit:,} Elemente</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/xml_errors.py" />
      <source>the XML is broken ({cause})</source>
      <translation>das XML ist fehlerhaft ({cause})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/xml_errors.py" />
      <source>its XML is in an encoding that is not known</source>
      <translation>das XML hat eine unbekannte Kodierung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>a file holds one document; remove the “---” above</source>
      <translation>eine Datei enthält ein Dokument; entfernen Sie das „---“ darüber</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>text that starts with &amp; needs quotes around it</source>
      <translation>Text, der mit &amp; beginnt, braucht Anführungszeichen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>nested deeper than the limit of {limit} levels</source>
      <translation>tiefer verschachtelt als die erlaubten {limit} Ebenen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>text that starts with ! needs quotes around it</source>
      <translation>Text, der mit ! beginnt, braucht Anführungszeichen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>text that starts with * needs quotes around it</source>
      <translation>Text, der mit * beginnt, braucht Anführungszeichen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>aliases repeat more than {limit} values</source>
      <translation>Aliasse wiederholen mehr als {limit} Werte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>text that starts with [ or {{ needs quotes around it</source>
      <translation>Text, der mit [ oder {{ beginnt, braucht Anführungszeichen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>“{key}” is given twice; is a “-” missing?</source>
      <translation>„{key}“ kommt zweimal vor; fehlt ein „-“?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>“&lt;&lt;” merges keys with values, such as “&lt;&lt;: *common”</source>
      <translation>„&lt;&lt;“ übernimmt Schlüssel mit Werten, etwa „&lt;&lt;: *common“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>{path}:{line}: holds characters that are not text</source>
      <translation>{path}:{line}: enthält Zeichen, die kein Text sind</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>is a closing quote missing?</source>
      <translation>fehlt ein schließendes Anführungszeichen?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>check the indentation, and put quotes around text with a colon in it</source>
      <translation>prüfen Sie die Einrückung und setzen Sie Text mit Doppelpunkt in Anführungszeichen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>indent with spaces, not tabs</source>
      <translation>rücken Sie mit Leerzeichen ein, nicht mit Tabulatoren</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>put quotes around text that starts with a sign</source>
      <translation>setzen Sie Text, der mit einem Sonderzeichen beginnt, in Anführungszeichen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>close the bracket of line {line}, or quote its texts</source>
      <translation>schließen Sie die Klammer aus Zeile {line} oder setzen Sie ihre Texte in Anführungszeichen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>this is not valid YAML: {problem}</source>
      <translation>das ist kein gültiges YAML: {problem}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/adjacency.py" />
      <source>A land cannot border itself.</source>
      <translation>Ein Gebiet kann nicht an sich selbst grenzen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/coarsening.py" />
      <source>There are no lands to simplify.</source>
      <translation>Es gibt keine Gebiete zum Vereinfachen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/coarsening.py" />
      <source>The outlines are as simple as they can be.</source>
      <translation>Die Umrisse lassen sich nicht weiter vereinfachen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/copying.py" />
      <source>There is no free ground on the sheet that is large enough for a copy.</source>
      <translation>Auf dem Blatt ist nicht genug freier Platz für eine Kopie.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/cropping.py" />
      <source>That is too small to be the whole map.</source>
      <translation>Das ist zu klein für die ganze Karte.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/cropping.py" />
      <source>That would leave no land. Drag around the part to keep.</source>
      <translation>Dann bliebe kein Gebiet. Ziehen Sie einen Rahmen um den Teil, der bleiben soll.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/drawing.py" />
      <source>There are lands there already. Split one of them, or draw on free ground.</source>
      <translation>Dort sind schon Gebiete. Teilen Sie eines oder zeichnen Sie auf freiem Grund.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/grids.py" />
      <source>That is too small for so many lands.</source>
      <translation>Das ist zu klein für so viele Gebiete.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/grids.py" />
      <source>There are lands there already. Draw the grid on free ground.</source>
      <translation>Dort sind schon Gebiete. Zeichnen Sie das Raster auf freiem Grund.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/grids.py" />
      <source>There are {names} names for {lands} lands. Add a row or a column.</source>
      <translation>Es gibt {names} Namen für {lands} Gebiete. Ergänzen Sie eine Reihe oder Spalte.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/lands.py" />
      <source>A land needs at least three points that are not in a line.</source>
      <translation>Ein Gebiet braucht mindestens drei Punkte, die nicht auf einer Linie liegen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/lands.py" />
      <source>A line needs two points or more.</source>
      <translation>Eine Linie braucht mindestens zwei Punkte.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/lands.py" />
      <source>Draw the line right across a land, from one side to the other.</source>
      <translation>Ziehen Sie die Linie ganz durch ein Gebiet, von einer Seite zur anderen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/lands.py" />
      <source>Choose two lands or more to merge.</source>
      <translation>Wählen Sie zum Vereinen mindestens zwei Gebiete.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/lands.py" />
      <source>There is no scenery there to make a land of.</source>
      <translation>Dort ist keine Kulisse, aus der ein Gebiet werden könnte.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/lands.py" />
      <source>“{name}” would lie on “{other}”.</source>
      <translation>„{name}“ läge auf „{other}“.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/merging.py" />
      <source>That would leave only one land, and a map needs two.</source>
      <translation>Dann bliebe nur ein Gebiet, und eine Karte braucht zwei.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/points.py" />
      <source>Borders meet at this point, so it can be moved but not removed.</source>
      <translation>Hier treffen sich Grenzen: Der Punkt lässt sich verschieben, aber nicht entfernen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/points.py" />
      <source>There is no point of an outline there.</source>
      <translation>Dort ist kein Umrisspunkt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/points.py" />
      <source>“{name}” needs at least three points.</source>
      <translation>„{name}“ braucht mindestens drei Punkte.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/points.py" />
      <source>The outline of the scenery would cross itself.</source>
      <translation>Der Umriss der Kulisse würde sich selbst kreuzen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/points.py" />
      <source>The outline of “{name}” would cross itself.</source>
      <translation>Der Umriss von „{name}“ würde sich selbst kreuzen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/points.py" />
      <source>“{name}” would run over “{other}”.</source>
      <translation>„{name}“ würde „{other}“ überdecken.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/reshaping.py" />
      <source>That is too small to be a land.</source>
      <translation>Das ist zu klein für ein Gebiet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/reshaping.py" />
      <source>A map can have at most {limit:,} lands.</source>
      <translation>Eine Karte kann höchstens {limit:,} Gebiete haben.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/reshaping.py" />
      <source>That would leave nothing of “{name}”.</source>
      <translation>Dann bliebe von „{name}“ nichts übrig.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/grouping.py" />
      <source>The map has {parts} parts that no border or link joins, so it needs that many lands.</source>
      <translation>Die Karte hat {parts} Teile ohne Grenze oder Seeweg dazwischen und braucht daher ebenso viele Gebiete.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/island.py" />
      <source>An island has from {least} to {limit} lands.</source>
      <translation>Eine Insel hat {least} bis {limit} Gebiete.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/map_checks.py" />
      <source>“{name}” has no name of its own yet</source>
      <translation>„{name}“ hat noch keinen eigenen Namen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/map_checks.py" />
      <source>“{name}” has the same name as “{other}”</source>
      <translation>„{name}“ heißt genauso wie „{other}“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/map_checks.py" />
      <source>{count} more</source>
      <translation>{count} weitere</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/geometry/map_checks.py" />
      <source>{lands} are cut off from the rest; add a border or a sea link</source>
      <translation>
        <numerusform>{lands} ist vom Rest abgeschnitten; ergänzen Sie eine Grenze oder einen Seeweg</numerusform>
        <numerusform>{lands} sind vom Rest abgeschnitten; ergänzen Sie eine Grenze oder einen Seeweg</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/map_checks.py" />
      <source>“{name}” overlaps “{other}”</source>
      <translation>„{name}“ überlappt „{other}“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/map_checks.py" />
      <source>“{name}” is too small for a circle on a projector; merge it with a neighbour</source>
      <translation>„{name}“ ist am Beamer zu klein für einen Stein; vereinen Sie es mit einem Nachbarn</translation>
    </message>
    <message>
      <location filename="../../gm_studio/logbook.py" />
      <source>Something went wrong ({kind}: {error}). The details are in {path}</source>
      <translation>Etwas ist schiefgegangen ({kind}: {error}). Einzelheiten stehen in {path}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/commands.py" />
      <source>The game has moved on.</source>
      <translation>Das Spiel ist schon weiter.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/commands.py" />
      <source>There is no clock now.</source>
      <translation>Gerade läuft keine Uhr.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/commands.py" />
      <source>That answer was for another question.</source>
      <translation>Diese Antwort galt einer anderen Frage.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/hub.py" />
      <source>The address has changed: phones must join again.</source>
      <translation>Die Adresse hat sich geändert: Die Handys müssen neu beitreten.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/server.py" />
      <source>another program is using that port</source>
      <translation>ein anderes Programm belegt diesen Port</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/server.py" />
      <source>this computer does not have that address</source>
      <translation>dieser Computer hat diese Adresse nicht</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/server.py" />
      <source>port {port}</source>
      <translation>Port {port}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/server.py" />
      <source>Phones cannot be served at {place}: {cause}.</source>
      <translation>Handys können über {place} nicht bedient werden: {cause}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/server.py" />
      <source>The phones met an error ({cause}). Play can go on with paper.</source>
      <translation>Fehler bei den Handys ({cause}). Das Spiel kann auf Papier weitergehen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/forecast/fit.py" />
      <source>A game needs at least one minute.</source>
      <translation>Ein Spiel braucht mindestens eine Minute.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/forecast/fit_questions.py" />
      <source>Choose some right-or-wrong questions first.</source>
      <translation>Wählen Sie zuerst einige Wissensfragen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/forecast/pace.py" />
      <source>Teams are equally good and get {right}% right. Choosing a land takes {pick}, a question for all teams {choice}, and a guess {guess}.</source>
      <translation>Die Teams sind gleich stark und liegen zu {right} % richtig. Die Gebietswahl dauert {pick}, eine Frage an alle {choice}, eine Schätzfrage {guess}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/forecast/pace.py" />
      <source>{n} seconds</source>
      <translation>
        <numerusform>{n} Sekunde</numerusform>
        <numerusform>{n} Sekunden</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/forecast/pace.py" />
      <source>This pace is assumed until you have played some games.</source>
      <translation>Dieses Tempo ist eine Annahme, bis Sie einige Spiele gespielt haben.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/forecast/pace.py" />
      <source>This pace comes from your last {n} games.</source>
      <translation>
        <numerusform>Dieses Tempo stammt aus Ihrem letzten Spiel ({n}).</numerusform>
        <numerusform>Dieses Tempo stammt aus Ihren letzten {n} Spielen.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>land</source>
      <translation>Gebiet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>End this round</source>
      <comment>phase</comment>
      <translation>Diese Runde beenden</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>Open claims and attacks lapse.</source>
      <translation>Offene Ansprüche und Angriffe verfallen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>Claim</source>
      <translation>wählen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>Take</source>
      <translation>nehmen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>Attack</source>
      <translation>angreifen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/opening.py" />
      <source>The library has no map “{map}”.</source>
      <translation>Die Bibliothek hat keine Karte „{map}“.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>A team may sit idle for {minutes} minutes.</source>
      <translation>Ein Team hat vielleicht {minutes} Minuten nichts zu tun.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>Every team answers every question now.</source>
      <translation>Jetzt beantwortet jedes Team jede Frage.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>A fallen castle no longer puts its team out.</source>
      <translation>Fällt eine Burg, scheidet ihr Team nicht mehr aus.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>No guess is asked, since some are for two teams only.</source>
      <translation>Es gibt keine Schätzfragen, da manche nur zwei Teams gelten.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>Fewer teams, or a clock for choosing, would help.</source>
      <translation>Weniger Teams oder eine Uhr für die Gebietswahl würden helfen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>Keep every team busy</source>
      <translation>Alle Teams beschäftigen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>Every team has a castle of its own now.</source>
      <translation>Jetzt hat jedes Team eine eigene Burg.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>Place it anew</source>
      <translation>Neu platzieren</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>Let teams claim anywhere when boxed in</source>
      <translation>Eingeschlossene Teams frei wählen lassen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>A boxed-in team may now claim any free land.</source>
      <translation>Ein eingeschlossenes Team darf jetzt jedes freie Gebiet wählen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>The map is in separate parts. Join them in its editor, or teams may be stuck.</source>
      <translation>Die Karte besteht aus getrennten Teilen. Verbinden Sie sie im Editor, sonst können Teams festsitzen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>{teams} have nothing to claim.</source>
      <translation>{teams}: kein Gebiet zu beanspruchen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/entering.py" />
      <source>Only the teams that were asked may answer.</source>
      <translation>Nur die gefragten Teams dürfen antworten.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/entering.py" />
      <source>Such an answer is entered, not marked.</source>
      <translation>Eine solche Antwort wird eingetragen, nicht bewertet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/entering.py" />
      <source>The answer of {teams} is a near miss: mark it right or wrong.</source>
      <translation>Die Antwort von {teams} ist ein Grenzfall: Werten Sie sie als richtig oder falsch.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/entering.py" />
      <source>There is no question at that step now.</source>
      <translation>Bei diesem Schritt gibt es jetzt keine Frage.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/entering.py" />
      <source>The questions have run out: add a pack, or ask one aloud.</source>
      <translation>Die Fragen sind aufgebraucht: Fügen Sie ein Paket hinzu oder fragen Sie mündlich.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/chart.py" />
      <source>Steps left to the finish</source>
      <translation>Schritte bis zum Ziel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/chart.py" />
      <source>Turn</source>
      <translation>Runde</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/chart.py" />
      <source>Dotted: walled in</source>
      <translation>Gepunktet: eingeschlossen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/dice.py" />
      <source>The colours are settled.</source>
      <translation>Die Farben stehen fest.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/dice.py" />
      <source>A die shows 1 to 6.</source>
      <translation>Ein Würfel zeigt 1 bis 6.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>cell</source>
      <translation>Feld</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>End the game as a draw</source>
      <translation>Unentschieden beenden</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Nobody wins. You can undo it.</source>
      <translation>Niemand gewinnt. Sie können das rückgängig machen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>The dice come first.</source>
      <translation>Zuerst wird gewürfelt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Roll</source>
      <translation>Würfeln</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Place</source>
      <translation>Setzen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Step</source>
      <translation>Schritt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Nobody has come closer to the finish for {turns} turns.</source>
      <translation>Seit {turns} Runden ist niemand dem Ziel näher gekommen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/opening.py" />
      <source>The library has no layout “{layout}”.</source>
      <translation>Die Bibliothek hat kein Spielfeld „{layout}“.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>It needs a title.</source>
      <translation>Ein Titel fehlt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>On {layout}, {problems}.</source>
      <translation>Auf {layout}: {problems}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>A series has at most {limit} cycles.</source>
      <translation>Ein Turnier hat höchstens {limit} Durchgänge.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/trial.py" />
      <source>Trying {title}</source>
      <translation>Probe: {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/trial.py" />
      <source>Player</source>
      <translation>Spieler</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/trial.py" />
      <source>Computer</source>
      <translation>Computer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>This step is not done yet.</source>
      <translation>Dieser Schritt ist noch nicht fertig.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>This game cannot be shortened.</source>
      <translation>Dieses Spiel lässt sich nicht kürzen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>Set the right answer first.</source>
      <translation>Legen Sie zuerst die richtige Antwort fest.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>No question has been revealed yet.</source>
      <translation>Noch wurde keine Frage aufgelöst.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>A pack holds one right answer for such a question.</source>
      <translation>Ein Paket speichert für eine solche Frage nur eine richtige Antwort.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/game.py" />
      <source>No team is choosing now.</source>
      <translation>Gerade wählt kein Team.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/game.py" />
      <source>It is the computer's turn.</source>
      <translation>Der Computer ist am Zug.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/game.py" />
      <source>No other question is left: add a pack, or ask one aloud.</source>
      <translation>Keine andere Frage ist übrig: Fügen Sie ein Paket hinzu oder fragen Sie mündlich.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/game.py" />
      <source>Play-off</source>
      <translation>Stechen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/game.py" />
      <source>A question can be changed only before its reveal.</source>
      <translation>Eine Frage lässt sich nur vor der Auflösung tauschen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/history.py" />
      <source>There is nothing to undo.</source>
      <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/history.py" />
      <source>There is nothing to redo.</source>
      <translation>Es gibt nichts zu wiederholen.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/length.py" />
      <source>About {n} minutes, or {slow} if it runs slow</source>
      <translation>
        <numerusform>Etwa {n} Minute, bei langsamem Spiel {slow}</numerusform>
        <numerusform>Etwa {n} Minuten, bei langsamem Spiel {slow}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Go on with the game</source>
      <translation>Weiterspielen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Start the game</source>
      <translation>Spiel starten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Begin {round}</source>
      <translation>{round} beginnen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Show the question</source>
      <translation>Frage zeigen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Ask a question aloud</source>
      <translation>Mündlich fragen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Move on</source>
      <translation>Weiter</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>On to {round}</source>
      <translation>Weiter: {round}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Show the final standings</source>
      <translation>Endstand zeigen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Back to the editor</source>
      <translation>Zurück zum Editor</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Close the game</source>
      <translation>Spiel schließen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Play the video</source>
      <translation>Video abspielen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Play the sound</source>
      <translation>Ton abspielen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Start the clock ({seconds} s)</source>
      <translation>Uhr starten ({seconds} s)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Stop the clock</source>
      <translation>Uhr stoppen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Resume the clock</source>
      <translation>Uhr fortsetzen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Set the right answer</source>
      <translation>Lösung festlegen</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Judge {n} near misses</source>
      <translation>
        <numerusform>{n} Grenzfall werten</numerusform>
        <numerusform>{n} Grenzfälle werten</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Reveal the answer</source>
      <translation>Auflösen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/opening.py" />
      <source>The library has no game {id}.</source>
      <translation>Die Bibliothek hat kein Spiel {id}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/opening.py" />
      <source>its set-up</source>
      <translation>den Einstellungen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/opening.py" />
      <source>step {number}</source>
      <translation>Schritt {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/opening.py" />
      <source>game {id} is damaged at {place}: {error}</source>
      <translation>Spiel {id} ist bei {place} beschädigt: {error}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/opening.py" />
      <source>Every question of {title} is in this game already.</source>
      <translation>Alle Fragen aus {title} sind schon in diesem Spiel.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/question_preview.py" />
      <source>The room sees</source>
      <translation>Der Raum sieht</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/question_preview.py" />
      <source>After the reveal</source>
      <translation>Nach der Auflösung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/host.py" />
      <source>End this round</source>
      <translation>Diese Runde beenden</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/host.py" />
      <source>Its other questions are left out.</source>
      <translation>Die übrigen Fragen entfallen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/opening.py" />
      <source>This quiz has no questions. Choose a pack that has some.</source>
      <translation>Dieses Quiz hat keine Fragen. Wählen Sie ein Paket mit Fragen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/chart.py" />
      <source>Points over time</source>
      <translation>Punkteverlauf</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/report/class_results.py" />
      <source>{n} pupils</source>
      <translation>
        <numerusform>{n} Schüler</numerusform>
        <numerusform>{n} Schüler</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/report/class_results.py" />
      <source>{n} games</source>
      <translation>
        <numerusform>{n} Spiel</numerusform>
        <numerusform>{n} Spiele</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/class_results.py" />
      <source>{percent} right</source>
      <translation>{percent} richtig</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/report/class_results.py" />
      <source>{n} damaged games left out</source>
      <translation>
        <numerusform>{n} beschädigtes Spiel ausgelassen</numerusform>
        <numerusform>{n} beschädigte Spiele ausgelassen</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/findings.py" />
      <source>{right} of {asked} right</source>
      <translation>{right} von {asked} richtig</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/findings.py" />
      <source>These questions have no tags. Tag them in the editor, and later games show them.</source>
      <translation>Diese Fragen haben keine Themen. Vergeben Sie welche im Editor, dann erscheinen sie bei späteren Spielen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/findings.py" />
      <source>(No tag)</source>
      <translation>(Ohne Thema)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>(Asked aloud)</source>
      <translation>(Mündlich gefragt)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>Missed by {misses} of {asked}</source>
      <translation>{misses} von {asked} falsch</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>{one} or {other}</source>
      <translation>{one} oder {other}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>A guess counts as right within {percent}% of the answer, or {years} years of a date. No answer is a miss.</source>
      <translation>Eine Schätzung gilt bis {percent} % Abweichung als richtig, bei Jahreszahlen bis {years} Jahre. Keine Antwort zählt als falsch.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>No answer</source>
      <translation>Keine Antwort</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>(on paper)</source>
      <translation>(auf Papier)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>Right</source>
      <translation>Richtig</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>Wrong</source>
      <translation>Falsch</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>Exact</source>
      <translation>Genau</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>Close</source>
      <comment>guess</comment>
      <translation>Nah dran</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>Too high</source>
      <translation>Zu hoch</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>Too low</source>
      <translation>Zu niedrig</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/revision.py" />
      <source>Revision: {title}, {day}</source>
      <translation>Wiederholung: {title}, {day}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>No.</source>
      <translation>Nr.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Game</source>
      <translation>Spiel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Date</source>
      <translation>Datum</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Title</source>
      <translation>Titel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Questions</source>
      <translation>Fragen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Answers</source>
      <translation>Antworten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Share right</source>
      <translation>Anteil richtig</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Games</source>
      <translation>Spiele</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Tags over time</source>
      <translation>Themen im Verlauf</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Tag</source>
      <translation>Thema</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Place</source>
      <comment>rank</comment>
      <translation>Platz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Team</source>
      <translation>Team</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Asked</source>
      <translation>Gefragt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Members</source>
      <translation>Mitglieder</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Standings</source>
      <translation>Rangliste</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Round</source>
      <translation>Runde</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Their answer</source>
      <translation>Antwort des Teams</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Result</source>
      <translation>Ergebnis</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Counts as right</source>
      <translation>Gilt als richtig</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Missed</source>
      <translation>Falsch</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Share missed</source>
      <translation>Anteil falsch</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Favourite wrong answer</source>
      <translation>Häufigste falsche Antwort</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Given by</source>
      <translation>Wie oft</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Tags</source>
      <translation>Themen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Most missed</source>
      <translation>Meiste Fehler</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>By tag</source>
      <translation>Nach Thema</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/report/summary.py" />
      <source>{n} questions</source>
      <translation>
        <numerusform>{n} Frage</numerusform>
        <numerusform>{n} Fragen</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/summary.py" />
      <source>Not finished</source>
      <translation>Nicht beendet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/summary.py" />
      <source>Points</source>
      <translation>Punkte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>All have found their teams</source>
      <translation>Alle haben ihr Team gefunden</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>Show the board again</source>
      <translation>Tafel wieder zeigen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>Reveal without them</source>
      <translation>Ohne sie auflösen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>The game is paused.</source>
      <translation>Das Spiel ist pausiert.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>That question is not open for answers.</source>
      <translation>Diese Frage kann gerade nicht beantwortet werden.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/runner.py" />
      <source>{n} teams</source>
      <translation>
        <numerusform>{n} Team</numerusform>
        <numerusform>{n} Teams</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>Nothing is entered for {missing}. Press again to reveal anyway.</source>
      <translation>Für {missing} ist nichts eingetragen. Erneut drücken, um trotzdem aufzulösen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>{n} right-or-wrong</source>
      <translation>{n} Wissensfragen</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>{n} guesses</source>
      <translation>
        <numerusform>{n} Schätzfrage</numerusform>
        <numerusform>{n} Schätzfragen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>{n} guess questions</source>
      <translation>
        <numerusform>{n} Schätzfrage</numerusform>
        <numerusform>{n} Schätzfragen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>{n} right-or-wrong questions</source>
      <translation>
        <numerusform>{n} Wissensfrage</numerusform>
        <numerusform>{n} Wissensfragen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>{n} packs of this session are no longer in the library.</source>
      <translation>
        <numerusform>{n} Paket dieser Vorlage ist nicht mehr in der Bibliothek.</numerusform>
        <numerusform>{n} Pakete dieser Vorlage sind nicht mehr in der Bibliothek.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>Play without</source>
      <translation>Ohne spielen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>What was missing is left out.</source>
      <translation>Was fehlte, wird ausgelassen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>Only {have}, and a long game needs {need}.</source>
      <translation>Nur {have}; ein langes Spiel braucht {need}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>No guess questions: you would have to ask your own, aloud.</source>
      <translation>Keine Schätzfragen: Sie müssten eigene mündlich stellen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>No right-or-wrong questions: you would have to ask your own, aloud.</source>
      <translation>Keine Wissensfragen: Sie müssten eigene mündlich stellen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>Fill up from the starter packs</source>
      <translation>Aus Startpaketen auffüllen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>The starter packs take over when your own questions run out.</source>
      <translation>Wenn Ihre Fragen ausgehen, springen die Startpakete ein.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/arrival.py" />
      <source>{title} (from file {number})</source>
      <translation>{title} (aus Datei {number})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/backup_file.py" />
      <source>that name is another file's; end the name in .gmbackup</source>
      <translation>so heißt eine andere Datei; lassen Sie den Namen auf .gmbackup enden</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/backup_file.py" />
      <source>cannot be read: {why}</source>
      <translation>nicht lesbar: {why}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/backup_file.py" />
      <source>this is no backup of GM Studio</source>
      <translation>das ist keine Sicherung von GM Studio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/backup_file.py" />
      <source>it unpacks to more than a backup may hold</source>
      <translation>ist entpackt größer, als eine Sicherung sein darf</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/backup_file.py" />
      <source>it may not have been copied to its end</source>
      <translation>vielleicht unvollständig kopiert</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/backups.py" />
      <source>{when}, with {contents}</source>
      <translation>{when}, Inhalt: {contents}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/bringing_back.py" />
      <source>{title}, as it was</source>
      <translation>{title}, früherer Stand</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>The last good backup is from {backup}.</source>
      <translation>Letzte intakte Sicherung: {backup}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>“gm-studio restore --last-good” sets the damaged file aside and restores it.</source>
      <translation>„gm-studio restore --last-good“ legt die beschädigte Datei beiseite und stellt die Sicherung wieder her.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>“gm-studio restore FILE” sets the damaged file aside and restores your own.</source>
      <translation>„gm-studio restore FILE“ legt die beschädigte Datei beiseite und stellt Ihre eigene Sicherung wieder her.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>“gm-studio restore --afresh” sets it aside and starts a new library.</source>
      <translation>„gm-studio restore --afresh“ legt sie beiseite und beginnt eine neue Bibliothek.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>Nothing has been changed.</source>
      <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>cannot be made: {why}</source>
      <translation>kann nicht angelegt werden: {why}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>another program is reading the library</source>
      <translation>ein anderes Programm liest die Bibliothek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>it holds a damaged entry: {why}</source>
      <translation>enthält einen beschädigten Eintrag: {why}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>File › Restore, or “gm-studio restore”, offers the backups.</source>
      <translation>Die Sicherungen finden Sie unter Datei › Sicherung wiederherstellen oder mit „gm-studio restore“.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>it is empty or missing</source>
      <translation>die Datei ist leer oder fehlt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/erasing.py" />
      <source>{done}, but may be left in the backup {trouble}</source>
      <translation>{done}, steht aber vielleicht noch in der Sicherung {trouble}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/erasing.py" />
      <source>{done}, but traces of its names may be left in {path} ({cause}). They go when the next game is deleted.</source>
      <translation>{done}, aber Spuren der Namen können noch in {path} stehen ({cause}). Sie verschwinden, wenn das nächste Spiel gelöscht wird.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>the file is damaged ({detail})</source>
      <translation>die Datei ist beschädigt ({detail})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>this file is from a newer version of GM Studio</source>
      <translation>diese Datei stammt aus einer neueren Version von GM Studio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>It has not been changed. Update GM Studio to open it.</source>
      <translation>Sie wurde nicht geändert. Aktualisieren Sie GM Studio, um sie zu öffnen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>the library or its folder is read-only</source>
      <translation>die Bibliothek oder ihr Ordner ist schreibgeschützt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>the library's file is gone or replaced, and not yet put back</source>
      <translation>die Bibliotheksdatei fehlt oder wurde ersetzt und ist noch nicht zurückgeschrieben</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>another program has locked the library</source>
      <translation>ein anderes Programm hat die Bibliothek gesperrt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>some of its text is garbled</source>
      <translation>ein Teil des Texts ist unleserlich</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>parts of it are missing or unreadable</source>
      <translation>Teile fehlen oder sind nicht lesbar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>the disk is full</source>
      <translation>der Datenträger ist voll</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>the disk is full, faulty or unplugged</source>
      <translation>der Datenträger ist voll, defekt oder nicht angeschlossen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/games.py" />
      <source>The game is deleted</source>
      <translation>Das Spiel ist gelöscht</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/guard.py" />
      <source>The library's file was deleted or moved while it was open. It has been written back, and nothing in it is lost.</source>
      <translation>Die Bibliotheksdatei wurde gelöscht oder verschoben, während sie geöffnet war. Sie wurde zurückgeschrieben; nichts ist verloren.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/guard.py" />
      <source>Another program replaced the library's file while it was open. Your library has been written back, and nothing in it is lost. The other one is kept as {path}; File › Restore a backup can open it.</source>
      <translation>Ein anderes Programm hat die geöffnete Bibliotheksdatei ersetzt. Ihre Bibliothek wurde zurückgeschrieben; nichts ist verloren. Die andere liegt unter {path}; Datei › Sicherung wiederherstellen kann sie öffnen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/guard.py" />
      <source>it was overwritten just as it was opened</source>
      <translation>sie wurde gerade beim Öffnen überschrieben</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/guard.py" />
      <source>another program keeps replacing it</source>
      <translation>ein anderes Programm ersetzt sie immer wieder</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/guard.py" />
      <source>its disk or share is not connected</source>
      <translation>Datenträger oder Freigabe ist nicht verbunden</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/storage/health.py" />
      <source>{n} packs</source>
      <translation>
        <numerusform>{n} Paket</numerusform>
        <numerusform>{n} Pakete</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/storage/health.py" />
      <source>{n} sessions</source>
      <translation>
        <numerusform>{n} Vorlage</numerusform>
        <numerusform>{n} Vorlagen</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/health.py" />
      <source>only its last changes are left</source>
      <translation>nur die letzten Änderungen sind übrig</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/health.py" />
      <source>its end is missing</source>
      <translation>das Ende fehlt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/health.py" />
      <source>it is no library of GM Studio</source>
      <translation>das ist keine Bibliothek von GM Studio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/health.py" />
      <source>some of its tables are missing</source>
      <translation>einige Tabellen fehlen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/location.py" />
      <source>The library is in a folder that {client} syncs. That is safe if GM Studio is open on one computer at a time, and the sync has finished before you open it on the next.</source>
      <translation>Die Bibliothek liegt in einem Ordner, den {client} synchronisiert. Das ist sicher, wenn GM Studio nur auf einem Computer zugleich offen ist und der Abgleich fertig ist, bevor Sie es auf dem nächsten öffnen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/location.py" />
      <source>The library is on a network share. That is safe if GM Studio is open on one computer at a time. Keep a backup of your own on another disk.</source>
      <translation>Die Bibliothek liegt auf einer Netzwerkfreigabe. Das ist sicher, wenn GM Studio nur auf einem Computer zugleich offen ist. Bewahren Sie eine eigene Sicherung auf einem anderen Datenträger auf.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/restoring.py" />
      <source>The damaged library is set aside in {path}.</source>
      <translation>Die beschädigte Bibliothek liegt jetzt in {path}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/restoring.py" />
      <source>The library that it replaced is among the automatic backups.</source>
      <translation>Die ersetzte Bibliothek liegt bei den automatischen Sicherungen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/restoring.py" />
      <source>the library is open in GM Studio or another program; close that first</source>
      <translation>die Bibliothek ist in GM Studio oder einem anderen Programm geöffnet; schließen Sie es zuerst</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/sessions.py" />
      <source>The session's map or layout is no longer in the library.</source>
      <translation>Karte oder Spielfeld der Vorlage ist nicht mehr in der Bibliothek.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/sessions.py" />
      <source>With its pictures and clips, the session is larger than the {limit} MB that can be read back. Share its packs one by one.</source>
      <translation>Mit Bildern und Clips ist die Vorlage größer als die {limit} MB, die sich wieder einlesen lassen. Teilen Sie die Pakete einzeln.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/sessions.py" />
      <source>{title} (from a file)</source>
      <translation>{title} (aus einer Datei)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/boards/board_widget.py" />
      <source>Board</source>
      <translation>Spielplan</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/amend_form.py" />
      <source>Correct the last question</source>
      <translation>Letzte Frage korrigieren</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/amend_form.py" />
      <source>Correct it</source>
      <translation>Korrigieren</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/amend_form.py" />
      <source>Correct the pack too, for later games</source>
      <translation>Auch das Paket korrigieren, für spätere Spiele</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/amend_form.py" />
      <source>Later steps stay if they are still legal. A void question counts for nobody.</source>
      <translation>Spätere Schritte bleiben, sofern sie noch erlaubt sind. Eine annullierte Frage zählt für niemanden.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/amend_form.py" />
      <source>WHAT COUNTS AS RIGHT</source>
      <translation>WAS ALS RICHTIG GILT</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/amend_form.py" />
      <source>THE TEAMS' ANSWERS</source>
      <translation>ANTWORTEN DER TEAMS</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/amend_form.py" />
      <source>Void it</source>
      <translation>Annullieren</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/clip_control.py" />
      <source>Pause clip</source>
      <translation>Clip anhalten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/clip_control.py" />
      <source>Play clip</source>
      <translation>Clip starten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/clip_control.py" />
      <source>Go on without the clip, or take another question: {why}.</source>
      <translation>Machen Sie ohne Clip weiter oder nehmen Sie eine andere Frage: {why}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Undo</source>
      <translation>Rückgängig</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Redo</source>
      <translation>Wiederholen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Blank</source>
      <translation>Abdunkeln</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Blank the board</source>
      <translation>Tafel abdunkeln</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Hide answers</source>
      <translation>Lösung verbergen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Pause</source>
      <translation>Pause</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Pause or resume the clock</source>
      <translation>Uhr anhalten oder fortsetzen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>+10 s</source>
      <translation>+10 s</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Ten more seconds</source>
      <translation>Zehn Sekunden mehr</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Restart</source>
      <translation>Neustart</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Restart the clock</source>
      <translation>Uhr neu starten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Stop</source>
      <translation>Stopp</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Play or pause the clip</source>
      <translation>Clip abspielen oder anhalten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Again</source>
      <translation>Von vorn</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Play the clip from its start</source>
      <translation>Clip von vorn abspielen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Clips louder</source>
      <translation>Clips lauter</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Clips quieter</source>
      <translation>Clips leiser</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Full screen</source>
      <translation>Vollbild</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Picture or video full screen</source>
      <translation>Bild oder Video im Vollbild</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Hint</source>
      <translation>Tipp</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Mark the move that the computer would make</source>
      <translation>Den Zug markieren, den der Computer wählen würde</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Other question</source>
      <translation>Andere Frage</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Change what counts as right…</source>
      <translation>Ändern, was als richtig gilt…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Correct the last question…</source>
      <translation>Letzte Frage korrigieren…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Add a pack…</source>
      <translation>Paket hinzufügen…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Withdraw a team, or let it rejoin…</source>
      <translation>Team pausieren oder zurückholen…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Hand a land to a team…</source>
      <translation>Gebiet an ein Team geben…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Finish by…</source>
      <translation>Ende bis…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Set the time to finish by</source>
      <translation>Festlegen, wann Schluss sein muss</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Shorten…</source>
      <translation>Kürzen…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Shorten a game that is late</source>
      <translation>Ein verspätetes Spiel kürzen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Pause until next time</source>
      <translation>Bis zum nächsten Mal unterbrechen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Board on the projector</source>
      <translation>Tafel auf dem Beamer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Board in a window, to share in a call</source>
      <translation>Tafel im Fenster, für Videokonferenzen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Board window full screen</source>
      <translation>Tafelfenster im Vollbild</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Swap the screens</source>
      <translation>Bildschirme tauschen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Identify the screens</source>
      <translation>Bildschirme identifizieren</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Light theme</source>
      <translation>Helles Design</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Mute</source>
      <translation>Ton aus</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Phones</source>
      <translation>Handys</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Phones and the remote</source>
      <translation>Handys und Fernbedienung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Join code on the board</source>
      <translation>Beitrittscode auf der Tafel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Who is in which team</source>
      <translation>Wer ist in welchem Team</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Keys</source>
      <translation>Tasten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Undo: {step}</source>
      <translation>Rückgängig: {step}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Redo: {step}</source>
      <translation>Wiederholen: {step}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Resume</source>
      <translation>Weiter</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>{command}: not possible at this step.</source>
      <translation>{command}: bei diesem Schritt nicht möglich.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Adjust a score or rename a team</source>
      <translation>Punkte anpassen oder Team umbenennen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Rename a player</source>
      <translation>Spieler umbenennen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/computer.py" />
      <source>Thinking…</source>
      <translation>Denkt nach…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/console.py" />
      <source>The game cannot be saved ({trouble}). Play on: saving is tried again every few seconds. Do not close the game while this warning stands.</source>
      <translation>Das Spiel lässt sich nicht speichern ({trouble}). Spielen Sie weiter: Es wird alle paar Sekunden erneut versucht. Schließen Sie das Spiel nicht, solange diese Warnung steht.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/console.py" />
      <source>The room can see this screen, so answers stay hidden.</source>
      <translation>Der Raum sieht diesen Bildschirm, daher bleiben Antworten verborgen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Apply</source>
      <translation>Anwenden</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>The room will read this</source>
      <translation>Das liest der Raum</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Reason</source>
      <translation>Grund</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>The game is over. To change a score, first undo its last reveal.</source>
      <translation>Das Spiel ist zu Ende. Um Punkte zu ändern, machen Sie erst die letzte Auflösung rückgängig.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Withdraw a team, or let it rejoin</source>
      <translation>Team pausieren oder zurückholen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>A withdrawn team is skipped, is not asked and cannot win. Its open claim or attack lapses. Its lands stay, undefended. It can rejoin at any time.</source>
      <translation>Ein pausierendes Team wird übersprungen, nicht gefragt und kann nicht gewinnen. Sein offener Anspruch oder Angriff verfällt. Seine Gebiete bleiben, ohne Verteidigung. Es kann jederzeit zurückkehren.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>{team} (withdrawn)</source>
      <translation>{team} (pausiert)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Let it rejoin</source>
      <translation>Zurückholen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Withdraw it</source>
      <translation>Pausieren</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Hand a land to a team</source>
      <translation>Gebiet an ein Team geben</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Hand over</source>
      <translation>Übergeben</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>free</source>
      <translation>frei</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Nobody: the land becomes free</source>
      <translation>Niemand: Das Gebiet wird frei</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Land</source>
      <translation>Gebiet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>To</source>
      <translation>An</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>End it</source>
      <translation>Beenden</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Every pack in the library is in this game already.</source>
      <translation>Alle Pakete der Bibliothek sind schon in diesem Spiel.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Add a pack to this game</source>
      <translation>Paket zu diesem Spiel hinzufügen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Add</source>
      <translation>Hinzufügen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Pack</source>
      <translation>Paket</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>What counts as right?</source>
      <translation>Was gilt als richtig?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>The present answer is hidden, and what you type here replaces it.</source>
      <translation>Die jetzige Antwort ist verborgen; Ihre Eingabe ersetzt sie.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>This game is corrected, but its pack no longer has the question.</source>
      <translation>Dieses Spiel ist korrigiert, aber die Frage ist nicht mehr im Paket.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entries.py" />
      <source>That is nearly the answer. Press R if it counts, or W if not.</source>
      <translation>Das ist fast die Antwort. Drücken Sie R, wenn es zählt, sonst W.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entries.py" />
      <source>The other teams are on phones. To answer for one, mark it with ↑ or ↓.</source>
      <translation>Die anderen Teams nutzen Handys. Um für eines zu antworten, markieren Sie es mit ↑ oder ↓.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entries.py" />
      <source>Every team has answered. To change one, mark it with ↑ or ↓.</source>
      <translation>Alle Teams haben geantwortet. Zum Ändern eines mit ↑ oder ↓ markieren.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entries.py" />
      <source>{team}: {why} Correct it, or press Esc.</source>
      <translation>{team}: {why} Korrigieren Sie es oder drücken Sie Esc.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entries.py" />
      <source>Erase</source>
      <translation>Löschen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entries.py" />
      <source>Next</source>
      <translation>Weiter</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entry_rows.py" />
      <source>phone</source>
      <translation>Handy</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entry_rows.py" />
      <source>The answer of {name}</source>
      <translation>Antwort von {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entry_rows.py" />
      <source>nearly?</source>
      <translation>fast?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entry_rows.py" />
      <source>entered</source>
      <translation>erfasst</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entry_rows.py" />
      <source>no answer</source>
      <translation>keine Antwort</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>The game should then end at {sooner}, not {later}. You can undo this.</source>
      <translation>Das Spiel dürfte dann um {sooner} statt um {later} enden. Sie können das rückgängig machen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>Shorten the game?</source>
      <translation>Spiel kürzen?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>Shorten</source>
      <translation>Kürzen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>If the game runs late, the console offers to shorten it.</source>
      <translation>Wird die Zeit knapp, bietet die Konsole an, das Spiel zu kürzen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>When must the game be over?</source>
      <translation>Wann muss das Spiel zu Ende sein?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>Finish by</source>
      <translation>Ende bis</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>No limit</source>
      <translation>Kein Limit</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>It is {now} now. Give a later time.</source>
      <translation>Es ist jetzt {now}. Geben Sie eine spätere Zeit an.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>Expected finish {expected}.</source>
      <translation>Ende etwa {expected}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>Expected finish {expected}. You have until {due}.</source>
      <translation>Ende etwa {expected}. Sie haben Zeit bis {due}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>Expected finish {expected}, {n} minutes late.</source>
      <translation>
        <numerusform>Ende etwa {expected}, {n} Minute zu spät.</numerusform>
        <numerusform>Ende etwa {expected}, {n} Minuten zu spät.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Paused</source>
      <translation>Pausiert</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The game is over</source>
      <translation>Das Spiel ist zu Ende</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Before play</source>
      <translation>Vor dem Spiel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Choose a {place}</source>
      <translation>{place} wählen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The game is saved at this step. Close it, and continue from Home next time.</source>
      <translation>Das Spiel ist an dieser Stelle gespeichert. Schließen Sie es und setzen Sie es später von der Startseite fort.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The board explains {round}.</source>
      <translation>Die Tafel erklärt: {round}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The guesses have run out.</source>
      <translation>Die Schätzfragen sind aufgebraucht.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The questions have run out.</source>
      <translation>Die Fragen sind aufgebraucht.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Entered something wrong? Undo brings it back. Ctrl+Shift+K corrects it later too.</source>
      <translation>Vertippt? Rückgängig hilft. Mit Strg+Umschalt+K korrigieren Sie auch später.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The board shows the standings until you close. The report is under Past games.</source>
      <translation>Die Tafel zeigt den Endstand bis zum Schließen. Der Bericht steht unter Frühere Spiele.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Space or Page Down presses the big button. Page Up undoes. F1 lists the keys.</source>
      <translation>Leertaste oder Bild ab: große Schaltfläche. Bild auf: rückgängig. F1: alle Tasten.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The board shows who is in which team. Start when everyone has found theirs.</source>
      <translation>Die Tafel zeigt, wer in welchem Team ist. Starten Sie, wenn alle ihres gefunden haben.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Teams join by the code on the board. A team with no phone plays without one.</source>
      <translation>Die Teams treten mit dem Code auf der Tafel bei. Mitspielen geht auch ohne Handy.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Each team needs paper and a pen, or a phone once Phones are on. The board explains the rules as you go.</source>
      <translation>Jedes Team braucht Papier und Stift, oder ein Handy, wenn Handys an sind. Die Tafel erklärt die Regeln im Spiel.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The board explains the rules next.</source>
      <translation>Als Nächstes erklärt die Tafel die Regeln.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Time is up. The clock decides nothing: ask for their choice, or give more time.</source>
      <translation>Die Zeit ist um. Die Uhr entscheidet nichts: Fragen Sie nach der Wahl oder geben Sie mehr Zeit.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>{n} more guesses</source>
      <translation>
        <numerusform>{n} Schätzfrage</numerusform>
        <numerusform>{n} Schätzfragen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>{n} more questions</source>
      <translation>
        <numerusform>{n} Frage</numerusform>
        <numerusform>{n} Fragen</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>No more guesses are left.</source>
      <translation>Keine Schätzfragen mehr übrig.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>No more questions are left.</source>
      <translation>Keine Fragen mehr übrig.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Only {questions}.</source>
      <translation>Nur noch {questions}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Add a pack, or ask aloud.</source>
      <translation>Fügen Sie ein Paket hinzu oder fragen Sie mündlich.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Ready to start</source>
      <translation>Startbereit</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>How to play</source>
      <translation>So wird gespielt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Next question</source>
      <translation>Nächste Frage</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Read it out</source>
      <translation>Vorlesen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Enter the answers</source>
      <translation>Antworten eintragen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Revealed</source>
      <translation>Aufgelöst</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>End of the round</source>
      <translation>Ende der Runde</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/key_editor.py" />
      <source>That is no answer to this question.</source>
      <translation>Das ist keine Antwort auf diese Frage.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/key_editor.py" />
      <source>Type its letter</source>
      <translation>Buchstaben eingeben</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/key_editor.py" />
      <source>Put ; between accepted spellings</source>
      <translation>Gültige Schreibweisen mit ; trennen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Space or Page Down</source>
      <translation>Leertaste oder Bild ab</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>The big button</source>
      <translation>Die große Schaltfläche</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Arrows, its name or number</source>
      <translation>Pfeile, Name oder Nummer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>0, then Enter</source>
      <translation>0, dann Enter</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Pass</source>
      <translation>Passen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>A number, then Enter</source>
      <translation>Eine Zahl, dann Enter</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>The marked team's number</source>
      <translation>Die Zahl des markierten Teams</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>{first} to {last}, or –</source>
      <translation>{first} bis {last} oder –</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>The marked team's answer, or none</source>
      <translation>Antwort des markierten Teams, oder keine</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>R or W</source>
      <translation>R oder W</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Its words or number are right, or wrong</source>
      <translation>Text oder Zahl ist richtig bzw. falsch</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>↑ and ↓</source>
      <translation>↑ und ↓</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Mark another team</source>
      <translation>Anderes Team markieren</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>A row's number</source>
      <translation>Nummer einer Zeile</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Mark that row, when entering letters</source>
      <translation>Diese Zeile markieren (bei Buchstaben)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Backspace</source>
      <translation>Rücktaste</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Take back an answer</source>
      <translation>Antwort zurücknehmen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Read the rules</source>
      <translation>Regeln lesen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/media_panel.py" />
      <source>The question's pictures</source>
      <translation>Die Bilder zur Frage</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/media_panel.py" />
      <source>Volume</source>
      <translation>Lautstärke</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/media_panel.py" />
      <source>Reveal</source>
      <translation>Auflösung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/media_panel.py" />
      <source>Video</source>
      <translation>Video</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/media_panel.py" />
      <source>Sound</source>
      <translation>Ton</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/media_panel.py" />
      <source>Muted</source>
      <translation>Stumm</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/near_misses.py" />
      <source>Tick those that count. The others are wrong.</source>
      <translation>Haken Sie an, was zählt. Der Rest ist falsch.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/near_misses.py" />
      <source>The answer is {key}. {how}</source>
      <translation>Die Antwort ist {key}. {how}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/near_misses.py" />
      <source>Which of these count?</source>
      <translation>Welche davon zählen?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/near_misses.py" />
      <source>All count</source>
      <translation>Alle zählen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones.py" />
      <source>Phones: {trouble} Play goes on with paper.</source>
      <translation>Handys: {trouble} Es geht auf Papier weiter.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones.py" />
      <source>No phone has connected yet. It may be the firewall, isolated school Wi-Fi or mobile data, and a hotspot may help. Press Phones for more.</source>
      <translation>Noch kein Handy verbunden. Es kann an der Firewall, am Schul-WLAN oder an mobilen Daten liegen; ein Hotspot kann helfen. Mehr unter Handys.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones.py" />
      <source>Phones: {n}</source>
      <translation>Handys: {n}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Back to the game</source>
      <translation>Zurück zum Spiel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Phones that have joined</source>
      <translation>Beigetretene Handys</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>No phone has joined yet.</source>
      <translation>Noch ist kein Handy beigetreten.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Remove this phone</source>
      <translation>Dieses Handy entfernen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Close the door: no new phone may join</source>
      <translation>Tür zu: Kein neues Handy darf beitreten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Start the clock and reveal by itself</source>
      <translation>Uhr starten und auflösen automatisch</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Turn phones off</source>
      <translation>Handys ausschalten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Turn phones on</source>
      <translation>Handys einschalten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>No phone has connected yet. Why?</source>
      <translation>Noch kein Handy verbunden. Warum?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>If none can connect</source>
      <translation>Wenn keines sich verbindet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Teams can answer on phones that share this computer's network. They need no internet, app or account, and any team can stay on paper.</source>
      <translation>Teams können auf Handys antworten, die im selben Netz wie dieser Computer sind. Internet, App oder Konto sind nicht nötig, und jedes Team kann bei Papier bleiben.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Teams join at {address}, code {code}.</source>
      <translation>Beitritt unter {address}, Code {code}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>{team}, phone {n}</source>
      <translation>{team}, Handy {n}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>connected</source>
      <translation>verbunden</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>away</source>
      <translation>abwesend</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Who has joined</source>
      <translation>Wer dabei ist</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Network</source>
      <translation>Netzwerk</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/picker.py" />
      <source>Or type {number} and Enter</source>
      <translation>Oder {number} und Enter tippen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>The remote's code</source>
      <translation>Code der Fernbedienung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>Renew the code</source>
      <translation>Code erneuern</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>The present remote stops working.</source>
      <translation>Die jetzige Fernbedienung geht dann nicht mehr.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>Your remote</source>
      <translation>Ihre Fernbedienung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>A remote is connected.</source>
      <translation>Eine Fernbedienung ist verbunden.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>Run the game from your own phone, and enter the paper teams' answers on it.</source>
      <translation>Leiten Sie das Spiel vom eigenen Handy und tragen Sie dort die Antworten der Papierteams ein.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>Show the remote's code</source>
      <translation>Ihren Code zeigen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>Whoever scans this code can see the answers.</source>
      <translation>Wer diesen Code scannt, sieht die Antworten.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>If a projector mirrors this screen, unplug it or switch it off first. Whoever scans this code can see the answers.</source>
      <translation>Spiegelt ein Beamer diesen Bildschirm, trennen Sie ihn zuerst oder schalten Sie ihn aus. Wer diesen Code scannt, sieht die Antworten.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>No projector shows this: show the code</source>
      <translation>Kein Beamer zeigt das: Code zeigen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>The room may see this screen, so the code stays hidden. Give the board a screen of its own (F6), or unplug the projector for a moment.</source>
      <translation>Der Raum sieht vielleicht diesen Bildschirm, daher bleibt der Code verborgen. Geben Sie der Tafel einen eigenen Bildschirm (F6) oder trennen Sie kurz den Beamer.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>Hide the code</source>
      <translation>Code verbergen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_controls.py" />
      <source>Mark each near miss right or wrong first.</source>
      <translation>Werten Sie erst jeden Grenzfall als richtig oder falsch.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_controls.py" />
      <source>The game is over. Close it on the laptop.</source>
      <translation>Das Spiel ist zu Ende. Schließen Sie es am Laptop.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/scores.py" />
      <source>Edit…</source>
      <translation>Ändern…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/scores.py" />
      <source>Rejoin</source>
      <translation>Zurückholen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/scores.py" />
      <source>{count} in hand</source>
      <translation>{count} im Vorrat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/scores.py" />
      <source>Rename…</source>
      <translation>Umbenennen…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/scores.py" />
      <source>Let {team} rejoin</source>
      <translation>{team} zurückholen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/scores.py" />
      <source>Each step of the game will be listed here.</source>
      <translation>Hier erscheint jeder Schritt des Spiels.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/sound_control.py" />
      <source>Game sounds</source>
      <translation>Spielklänge</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/step_panel.py" />
      <source>Clock</source>
      <translation>Uhr</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/stepper.py" />
      <source>The computer is thinking…</source>
      <translation>Der Computer denkt nach…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/stepper.py" />
      <source>Let the computer move</source>
      <translation>Computer ziehen lassen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/stepper.py" />
      <source>Page Down</source>
      <translation>Bild ab</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/stepper.py" />
      <source>Space</source>
      <translation>Leertaste</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/top_bar.py" />
      <source>Game  ▾</source>
      <translation>Spiel  ▾</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/drawing/photos.py" />
      <source>the picture is damaged</source>
      <translation>das Bild ist beschädigt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/autosave.py" />
      <source>Your changes are not saved yet. GM Studio keeps trying. {error}</source>
      <translation>Ihre Änderungen sind noch nicht gespeichert. GM Studio versucht es weiter. {error}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/autosave.py" />
      <source>The last changes could not be saved. {error}</source>
      <translation>Die letzten Änderungen ließen sich nicht speichern. {error}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/autosave.py" />
      <source>Leave anyway?</source>
      <translation>Trotzdem verlassen?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/autosave.py" />
      <source>Leave and lose them</source>
      <translation>Verlassen und verwerfen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/checker.py" />
      <source>Checking…</source>
      <translation>Wird geprüft…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/checker.py" />
      <source>Not checked for problems</source>
      <translation>Nicht geprüft</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>Details…</source>
      <translation>Details…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>Share…</source>
      <translation>Teilen…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>Change the details</source>
      <translation>Details ändern</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>Save</source>
      <translation>Speichern</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>Save as…</source>
      <translation>Speichern unter…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>GM Studio file</source>
      <translation>GM-Studio-Datei</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>Writing {name}…</source>
      <translation>{name} wird geschrieben…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>Saved {name}.</source>
      <translation>{name} gespeichert.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/canvas.py" />
      <source>The grid</source>
      <translation>Das Raster</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/canvas.py" />
      <source>Paint</source>
      <translation>Malen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>About this layout</source>
      <translation>Über dieses Spielfeld</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Share this layout</source>
      <translation>Dieses Spielfeld teilen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Try it</source>
      <translation>Probieren</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Wall</source>
      <translation>Mauer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Finish</source>
      <translation>Ziel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Empty</source>
      <translation>Leer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Mirror</source>
      <translation>Spiegeln</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Columns</source>
      <translation>Spalten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Rows</source>
      <translation>Reihen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Size</source>
      <translation>Größe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Layouts</source>
      <translation>Spielfelder</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>To the finish</source>
      <translation>Bis zum Ziel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Resize</source>
      <translation>Größe ändern</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Change a house rule</source>
      <translation>Hausregel ändern</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>No way</source>
      <translation>Kein Weg</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>No start</source>
      <translation>Kein Start</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>{n} steps</source>
      <translation>
        <numerusform>{n} Schritt</numerusform>
        <numerusform>{n} Schritte</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>It cannot be played yet: {message}.</source>
      <translation>Noch nicht spielbar: {message}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Drag to paint; the right button erases. Or use the arrows, with Space or Shift.</source>
      <translation>Ziehen malt, die rechte Maustaste radiert. Oder Pfeile mit Leertaste oder Umschalt.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>{n} players</source>
      <translation>
        <numerusform>{n} Spieler</numerusform>
        <numerusform>{n} Spieler</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Players in the playtest</source>
      <translation>Spieler im Test</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Games in the playtest</source>
      <translation>Partien im Test</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Run</source>
      <translation>Starten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Make it fair</source>
      <translation>Fair machen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Tries other starts and walls. It may take some minutes.</source>
      <translation>Probiert andere Starts und Mauern. Das kann einige Minuten dauern.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Playtest</source>
      <translation>Spieltest</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Playing…</source>
      <translation>Spielt…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Searching…</source>
      <translation>Sucht…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Trying other starts and walls. An edit ends the search.</source>
      <translation>Andere Starts und Mauern werden probiert. Eine Änderung beendet die Suche.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Not yet: {message}.</source>
      <translation>Noch nicht: {message}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>The layout has changed. Run the playtest again to compare.</source>
      <translation>Das Spielfeld wurde geändert. Starten Sie den Test zum Vergleich erneut.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>The computer plays every seat, to show whether the layout is fair.</source>
      <translation>Der Computer spielt alle Farben und zeigt so, ob das Spielfeld fair ist.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/share_bars.py" />
      <source>was {share}</source>
      <translation>war {share}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/share_bars.py" />
      <source>Stalled</source>
      <translation>Festgefahren</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>No colour is clearly ahead.</source>
      <translation>Keine Farbe liegt klar vorn.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>{first} has the advantage over {last}.</source>
      <translation>{first} ist gegenüber {last} im Vorteil.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>Wins in {games} games. A game takes about {usual:g} turns each; 1 in 20 takes over {long}.</source>
      <translation>Siege in {games} Partien. Eine Partie dauert etwa {usual:g} Runden, jede 20. über {long}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>{n} points</source>
      <translation>
        <numerusform>{n} Punkt</numerusform>
        <numerusform>{n} Punkte</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>It is fair already, and unchanged: the shares in {games} games lie within {gap}.</source>
      <translation>Schon fair und unverändert: Die Anteile in {games} Partien liegen höchstens {gap} auseinander.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>Made fair: {changes}. The shares in {games} fresh games lie within {gap}.</source>
      <translation>Jetzt fair: {changes}. Die Anteile in {games} neuen Partien liegen höchstens {gap} auseinander.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>The closest stalled in {share} of its games.</source>
      <translation>Beim besten Versuch fuhren sich {share} der Partien fest.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>The closest had shares {gap} apart.</source>
      <translation>Beim besten Versuch lagen die Anteile {gap} auseinander.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>Try a wider grid, or fewer obstacles.</source>
      <translation>Versuchen Sie ein breiteres Raster oder weniger Hindernisse.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>Search again, or try a longer way to the finish.</source>
      <translation>Suchen Sie erneut oder verlängern Sie den Weg zum Ziel.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>Nothing fair was found in {n} other layouts, so yours is unchanged.</source>
      <translation>
        <numerusform>{n} anderes Spielfeld war auch nicht fair; Ihres bleibt unverändert.</numerusform>
        <numerusform>Unter {n} anderen Spielfeldern war kein faires; Ihres bleibt unverändert.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>{colour} starts on {cell}</source>
      <translation>{colour} startet auf {cell}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>{n} walls are added</source>
      <translation>
        <numerusform>{n} Mauer kommt hinzu</numerusform>
        <numerusform>{n} Mauern kommen hinzu</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>{n} walls are removed</source>
      <translation>
        <numerusform>{n} Mauer entfällt</numerusform>
        <numerusform>{n} Mauern entfallen</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>From the atlas</source>
      <translation>Aus dem Atlas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Country</source>
      <translation>Land</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Type a country or a continent</source>
      <translation>Land oder Kontinent eingeben</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Countries</source>
      <translation>Länder</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>The atlas has no country of that name. Try its first letters.</source>
      <translation>Der Atlas hat kein Land dieses Namens. Versuchen Sie die ersten Buchstaben.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Lands</source>
      <translation>Gebiete</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Language</source>
      <translation>Sprache</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Fewer lands…</source>
      <translation>Weniger Gebiete…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Edit it first</source>
      <translation>Erst bearbeiten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>So many lands make a long game. Try Fewer lands.</source>
      <translation>So viele Gebiete ergeben ein langes Spiel. Versuchen Sie Weniger Gebiete.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Merging…</source>
      <translation>Wird vereint…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>{count} lands, merged</source>
      <translation>{count} Gebiete, vereint</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>{n} lands</source>
      <translation>
        <numerusform>{n} Gebiet</numerusform>
        <numerusform>{n} Gebiete</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>The names and the whole board are in {language}.</source>
      <translation>Die Namen und die ganze Tafel sind auf {language}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>The names stay in {language}, whatever the board speaks.</source>
      <translation>Die Namen bleiben auf {language}, egal welche Sprache die Tafel hat.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Made with Natural Earth; borders follow ISO 3166 and the UN.</source>
      <translation>Erstellt mit Natural Earth; die Grenzen folgen ISO 3166 und den UN.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Add a border</source>
      <translation>Grenze hinzufügen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Remove a border</source>
      <translation>Grenze entfernen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Widest gap that is still a border</source>
      <translation>Breiteste Lücke, die noch als Grenze gilt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Find afresh</source>
      <translation>Neu suchen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Measures the gap again, and forgets your corrections</source>
      <translation>Misst die Lücke neu und verwirft Ihre Korrekturen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>WIDEST GAP THAT IS STILL A BORDER</source>
      <translation>GRÖSSTE LÜCKE AN EINER GRENZE</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>{n} borders</source>
      <translation>
        <numerusform>{n} Grenze</numerusform>
        <numerusform>{n} Grenzen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>{n} sea links</source>
      <translation>
        <numerusform>{n} Seeweg</numerusform>
        <numerusform>{n} Seewege</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Click a land to change its borders</source>
      <translation>Gebiet anklicken, um Grenzen zu ändern</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>{land} has {n} neighbours</source>
      <translation>
        <numerusform>{land} hat {n} Nachbarn</numerusform>
        <numerusform>{land} hat {n} Nachbarn</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Add…</source>
      <translation>Hinzufügen…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Remove…</source>
      <translation>Entfernen…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Change the gap</source>
      <translation>Lücke ändern</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Finding…</source>
      <translation>Sucht…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Find the borders</source>
      <translation>Grenzen suchen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>Draw a rectangle</source>
      <translation>Rechteck zeichnen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>A grid of lands</source>
      <translation>Ein Raster aus Gebieten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>Make the lands</source>
      <translation>Gebiete erstellen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>One to a line, row by row. Leave it empty for A1, A2, B1 and so on.</source>
      <translation>Einer pro Zeile, Reihe für Reihe. Leer lassen für A1, A2, B1 usw.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>Names</source>
      <translation>Namen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>Draw a grid</source>
      <translation>Raster zeichnen</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>{n} lands were cropped away. Undo brings them back.</source>
      <translation>
        <numerusform>{n} Gebiet wurde abgeschnitten. Rückgängig holt es zurück.</numerusform>
        <numerusform>{n} Gebiete wurden abgeschnitten. Rückgängig holt sie zurück.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>Crop</source>
      <translation>Zuschnitt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/game_length.py" />
      <source> teams</source>
      <translation> Teams</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/game_length.py" />
      <source>Teams</source>
      <translation>Teams</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/game_length.py" />
      <source>A GAME TAKES ABOUT</source>
      <translation>EIN SPIEL DAUERT ETWA</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/game_length.py" />
      <source>With the original rules. Set-up can fit it to a lesson.</source>
      <translation>Mit den Originalregeln. Beim Einrichten lässt es sich an eine Stunde anpassen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/game_length.py" />
      <source>There are too few lands for {count} castles.</source>
      <translation>Zu wenige Gebiete für {count} Burgen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/game_length.py" />
      <source>Simulating…</source>
      <translation>Simuliert…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/game_length.py" />
      <source>{minutes} min</source>
      <translation>{minutes} Min.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Choose lands</source>
      <translation>Gebiete wählen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Join</source>
      <translation>Verbinden</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Keep the picture as the background</source>
      <translation>Bild als Hintergrund behalten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Leave the rest as background</source>
      <translation>Rest als Hintergrund lassen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Left out</source>
      <translation>Ausgelassen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>LEFT OUT</source>
      <translation>AUSGELASSEN</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Make the map</source>
      <translation>Karte erstellen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Enter</source>
      <translation>Enter</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>The lands that you have chosen and joined are not stored until the map is made.</source>
      <translation>Die gewählten und verbundenen Gebiete werden erst mit der Karte gespeichert.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Leave without making the map?</source>
      <translation>Verlassen, ohne die Karte zu erstellen?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Leave</source>
      <translation>Verlassen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Layer</source>
      <translation>Ebene</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Names from</source>
      <translation>Namen aus</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Choose lands by</source>
      <translation>Gebiete wählen nach</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Only</source>
      <translation>Nur</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Far-off parts</source>
      <translation>Entlegene Teile</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>TITLE</source>
      <translation>TITEL</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>A new map from this {kind}</source>
      <translation>Neue Karte aus: {kind}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Maps</source>
      <translation>Karten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>clicks and loops</source>
      <translation>Klick und Lasso</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>{n} lands, of at most {most}</source>
      <translation>
        <numerusform>{n} Gebiet von höchstens {most}</numerusform>
        <numerusform>{n} Gebiete von höchstens {most}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>all</source>
      <translation>alle</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Only {wanted}</source>
      <translation>Nur {wanted}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>All lands</source>
      <translation>Alle Gebiete</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Read again</source>
      <translation>Neu einlesen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Reading…</source>
      <translation>Wird gelesen…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>New map</source>
      <translation>Neue Karte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Finding the borders…</source>
      <translation>Grenzen werden gesucht…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Keep them in place</source>
      <translation>Am Ort lassen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Move them into insets</source>
      <translation>In Nebenkarten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Drop them</source>
      <translation>Weglassen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Click a region to add or remove it. Drag a loop to keep only what is inside; Shift adds.</source>
      <translation>Ein Klick wählt eine Region an oder ab. Einkreisen behält nur das Innere; Umschalt fügt hinzu.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Click two regions to make one land of them.</source>
      <translation>Klicken Sie zwei Regionen an, um ein Gebiet daraus zu machen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Short name</source>
      <translation>Kurzname</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Shown where the full name does not fit</source>
      <translation>Erscheint, wo der volle Name nicht passt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Value</source>
      <translation>Wert</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Suggest it for a castle</source>
      <translation>Als Burg vorschlagen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Make scenery</source>
      <translation>Zur Kulisse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>It is drawn, but not played on</source>
      <translation>Wird gezeichnet, aber nicht bespielt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Delete</source>
      <translation>Löschen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Duplicate</source>
      <translation>Duplizieren</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Type its name, then Enter</source>
      <translation>Namen eingeben, dann Enter</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Click a land</source>
      <translation>Gebiet anklicken</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Rename</source>
      <translation>Umbenennen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Change a land's short name</source>
      <translation>Kurznamen ändern</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Change a land's value</source>
      <translation>Gebietswert ändern</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Suggest a castle</source>
      <translation>Burg vorschlagen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Suggest no castle</source>
      <translation>Keine Burg vorschlagen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_tools.py" />
      <source>Make a land</source>
      <translation>Gebiet erstellen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_tools.py" />
      <source>Move a land</source>
      <translation>Gebiet verschieben</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_tools.py" />
      <source>Move a circle</source>
      <translation>Stein verschieben</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_tools.py" />
      <source>Move a name</source>
      <translation>Namen verschieben</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_tools.py" />
      <source>Merge</source>
      <translation>Vereinen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_tools.py" />
      <source>{one} and {other} are no longer neighbours.</source>
      <translation>{one} und {other} sind keine Nachbarn mehr.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_tools.py" />
      <source>{one} and {other} are now neighbours.</source>
      <translation>{one} und {other} sind jetzt Nachbarn.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_controls.py" />
      <source>Merges neighbours, down to as many lands as you want</source>
      <translation>Vereint Nachbarn, bis die gewünschte Zahl an Gebieten bleibt</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/maps/merge_controls.py" />
      <source>Merge to {n} lands</source>
      <translation>
        <numerusform>Zu {n} Gebiet vereinen</numerusform>
        <numerusform>Zu {n} Gebieten vereinen</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_controls.py" />
      <source>{count} lands are now {name}.</source>
      <translation>{count} Gebiete sind jetzt {name}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>Fewer lands</source>
      <translation>Weniger Gebiete</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>Nothing</source>
      <translation>Nichts</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>Join lands with the same</source>
      <translation>Gebiete verbinden nach</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>Point at a land to see what it is made of.</source>
      <translation>Zeigen Sie auf ein Gebiet, um seine Teile zu sehen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>and {count} more</source>
      <translation>und {count} weitere</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>Neighbours merge into lands of like size. Fewer lands make a shorter game.</source>
      <translation>Nachbarn werden zu ähnlich großen Gebieten vereint. Weniger Gebiete ergeben ein kürzeres Spiel.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>FIRST JOIN LANDS WITH THE SAME</source>
      <translation>ZUERST GEBIETE VERBINDEN NACH</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>of {count}</source>
      <translation>von {count}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>LANDS</source>
      <translation>GEBIETE</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>name, less North or South</source>
      <translation>Name, ohne Nord oder Süd</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>About this map</source>
      <translation>Über diese Karte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>Share this map</source>
      <translation>Diese Karte teilen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>Play</source>
      <translation>Spielen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>As the room sees it</source>
      <translation>Wie im Raum</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>Simplify</source>
      <translation>Vereinfachen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>Fewer points in every outline, with no gaps opened</source>
      <translation>Weniger Punkte in jedem Umriss, ohne Lücken</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>Draw the first land on the sheet.</source>
      <translation>Zeichnen Sie das erste Gebiet auf das Blatt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>The board at the start of a game for four teams.</source>
      <translation>Die Tafel zu Beginn eines Spiels mit vier Teams.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>castle</source>
      <translation>Burg</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>No borders</source>
      <translation>Keine Grenzen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>From {before} points to {after}.</source>
      <translation>Von {before} Punkten auf {after}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/region_picker.py" />
      <source>Add or remove a land</source>
      <translation>Gebiet an- oder abwählen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/region_picker.py" />
      <source>Join two regions</source>
      <translation>Zwei Regionen verbinden</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/region_picker.py" />
      <source>Lasso</source>
      <translation>Lasso</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/shape_tools.py" />
      <source>Move a point</source>
      <translation>Punkt verschieben</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/shape_tools.py" />
      <source>Remove a point</source>
      <translation>Punkt entfernen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/shape_tools.py" />
      <source>Draw a land</source>
      <translation>Gebiet zeichnen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/shape_tools.py" />
      <source>Split a land</source>
      <translation>Gebiet teilen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Select</source>
      <translation>Wählen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Click a land, then drag its circle or its name. Shift and a drag moves the land. A double click on scenery makes it a land. Shift and clicks select several, and M merges them.</source>
      <translation>Gebiet anklicken, dann Stein oder Namen ziehen. Umschalt+Ziehen verschiebt das Gebiet. Ein Doppelklick macht Kulisse zum Gebiet. Umschalt+Klick wählt mehrere, M vereint sie.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Points</source>
      <comment>tool</comment>
      <translation>Punkte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Drag a point, or an edge to make one. Neighbours follow. A double click removes a point.</source>
      <translation>Ziehen Sie einen Punkt, oder eine Kante für einen neuen. Nachbarn folgen. Ein Doppelklick entfernt einen Punkt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Draw</source>
      <comment>tool</comment>
      <translation>Zeichnen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Drag around a new land, or click its corners and press Enter. It stops at its neighbours' borders. Shift keeps a line straight.</source>
      <translation>Neues Gebiet umfahren, oder die Ecken anklicken und Enter drücken. Es endet an den Grenzen der Nachbarn. Umschalt hält die Linie gerade.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Rectangle</source>
      <translation>Rechteck</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Drag from corner to corner. It lines up with its neighbours, and stops at their borders. Shift makes a square.</source>
      <translation>Von Ecke zu Ecke ziehen. Es richtet sich an den Nachbarn aus und endet an deren Grenzen. Umschalt ergibt ein Quadrat.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Grid</source>
      <translation>Raster</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Drag over the place for rows and columns of lands, such as a classroom's desks.</source>
      <translation>Ziehen Sie die Fläche für Reihen und Spalten von Gebieten auf, etwa die Tische im Klassenraum.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Drag around the part of the map to keep. Enter trims the sheet to its lands.</source>
      <translation>Ziehen Sie einen Rahmen um den Teil, der bleiben soll. Enter schneidet das Blatt auf die Gebiete zu.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Split</source>
      <translation>Trennen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Drag a line across a land, or click along it and press Enter. Shift keeps it straight.</source>
      <translation>Linie durch ein Gebiet ziehen, oder entlangklicken und Enter drücken. Umschalt hält sie gerade.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Click the land that keeps its name, and then the one that joins it. Or select several with Shift and clicks, and press M.</source>
      <translation>Klicken Sie das Gebiet an, das seinen Namen behält, dann das andere. Oder wählen Sie mehrere mit Umschalt und drücken Sie M.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Borders</source>
      <translation>Grenzen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Click two lands to add or remove their border. Dashed lines cross the sea.</source>
      <translation>Klicken Sie zwei Gebiete an, um ihre Grenze zu setzen oder zu entfernen. Gestrichelte Linien sind Seewege.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Picture to trace</source>
      <translation>Bild zum Abpausen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Choose a picture…</source>
      <translation>Bild wählen…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Show it on the board too</source>
      <translation>Auch auf der Tafel zeigen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Remove the picture</source>
      <translation>Bild entfernen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>A picture to trace</source>
      <translation>Ein Bild zum Abpausen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Show the picture on the board</source>
      <translation>Bild auf der Tafel zeigen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Keep the picture off the board</source>
      <translation>Bild nicht auf der Tafel zeigen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Add a picture</source>
      <translation>Bild hinzufügen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>The room sees the picture behind the lands.</source>
      <translation>Der Raum sieht das Bild hinter den Gebieten.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Draw over the picture. Only you see it: it is not on the board.</source>
      <translation>Zeichnen Sie über das Bild. Nur Sie sehen es, auf der Tafel fehlt es.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/viewport.py" />
      <source>Map</source>
      <translation>Karte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/viewport.py" />
      <source>Zoom out</source>
      <translation>Verkleinern</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/viewport.py" />
      <source>Zoom in</source>
      <translation>Vergrößern</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/viewport.py" />
      <source>Fit</source>
      <translation>Ganz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/viewport.py" />
      <source>Fit the whole map</source>
      <translation>Ganze Karte zeigen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/problem_list.py" />
      <source>Check now</source>
      <translation>Jetzt prüfen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/problem_list.py" />
      <source>Problems</source>
      <translation>Probleme</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/problem_list.py" />
      <source>{n} problems</source>
      <translation>
        <numerusform>{n} Problem</numerusform>
        <numerusform>{n} Probleme</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/problem_list.py" />
      <source>✓ No problems</source>
      <translation>✓ Keine Probleme</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Tag…</source>
      <translation>Themen…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Move…</source>
      <translation>Verschieben…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Copy…</source>
      <translation>Kopieren…</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Deleted {n} questions. Undo takes that back.</source>
      <translation>
        <numerusform>{n} Frage gelöscht. Rückgängig holt sie zurück.</numerusform>
        <numerusform>{n} Fragen gelöscht. Rückgängig holt sie zurück.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Delete {n} questions</source>
      <translation>
        <numerusform>{n} Frage löschen</numerusform>
        <numerusform>{n} Fragen löschen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Tag {n} questions</source>
      <translation>
        <numerusform>Themen für {n} Frage</numerusform>
        <numerusform>Themen für {n} Fragen</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>With commas between</source>
      <translation>Mit Kommas getrennt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Remove</source>
      <translation>Entfernen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>As it is</source>
      <translation>Unverändert</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>None</source>
      <translation>Keine</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Add tags</source>
      <translation>Themen hinzufügen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Remove tags</source>
      <translation>Themen entfernen</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Move {n} questions</source>
      <translation>
        <numerusform>{n} Frage verschieben</numerusform>
        <numerusform>{n} Fragen verschieben</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Copy {n} questions</source>
      <translation>
        <numerusform>{n} Frage kopieren</numerusform>
        <numerusform>{n} Fragen kopieren</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Moved {n} questions to {pack}.</source>
      <translation>
        <numerusform>{n} Frage nach {pack} verschoben.</numerusform>
        <numerusform>{n} Fragen nach {pack} verschoben.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Copied {n} questions to {pack}.</source>
      <translation>
        <numerusform>{n} Frage nach {pack} kopiert.</numerusform>
        <numerusform>{n} Fragen nach {pack} kopiert.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>Play</source>
      <comment>clip</comment>
      <translation>Abspielen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>Start</source>
      <comment>clip</comment>
      <translation>Anfang</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>End</source>
      <translation>Ende</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>its end</source>
      <translation>Ende</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>from</source>
      <translation>von</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>to</source>
      <translation>bis</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>the clip is over by {time}</source>
      <translation>der Clip endet schon bei {time}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>the end must come after the start</source>
      <translation>das Ende muss nach dem Anfang liegen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>In questions, options, worded answers, units, notes and sources.</source>
      <translation>In Fragen, Optionen, Textantworten, Einheiten, Notizen und Quellen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Find and replace</source>
      <translation>Suchen und ersetzen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Find</source>
      <translation>Suchen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>This pack</source>
      <translation>Dieses Paket</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>The whole library</source>
      <translation>Ganze Bibliothek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Match the case</source>
      <translation>Groß-/Kleinschreibung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Whole words only</source>
      <translation>Nur ganze Wörter</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Replace with</source>
      <translation>Ersetzen durch</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>In</source>
      <translation>Wo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Type what to find.</source>
      <translation>Geben Sie den Suchtext ein.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>{n} questions stay as they are: each would lose its text, its answer or an option.</source>
      <translation>
        <numerusform>{n} Frage bleibt unverändert: Sie verlöre Text, Antwort oder eine Option.</numerusform>
        <numerusform>{n} Fragen bleiben unverändert: Sie verlören Text, Antwort oder eine Option.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>There is no “{words}” to replace.</source>
      <translation>„{words}“ kommt nicht vor.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>{places} in {questions}</source>
      <translation>{places} in {questions}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>{n} places</source>
      <translation>
        <numerusform>{n} Stelle</numerusform>
        <numerusform>{n} Stellen</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Replace “{old}” with “{new}”</source>
      <translation>„{old}“ durch „{new}“ ersetzen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Replace</source>
      <translation>Ersetzen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Replaced {count}. Undo takes that back.</source>
      <translation>{count} ersetzt. Rückgängig nimmt das zurück.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Ctrl+K goes to the next kind</source>
      <translation>Strg+K wechselt zur nächsten Art</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>True/false</source>
      <translation>Wahr/falsch</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>It is true</source>
      <translation>Es ist wahr</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>It is false</source>
      <translation>Es ist falsch</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Media</source>
      <translation>Medien</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>You can also drop a picture, a sound or a video here</source>
      <translation>Sie können ein Bild, einen Ton oder ein Video auch hierher ziehen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>The question</source>
      <translation>Die Frage</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source> s</source>
      <translation> s</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Usual time</source>
      <translation>Übliche Zeit</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Seconds</source>
      <translation>Sekunden</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>This question's own seconds, in place of the session's</source>
      <translation>Eigene Sekunden für diese Frage, statt der aus der Vorlage</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Note</source>
      <translation>Notiz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>A note for after the reveal</source>
      <translation>Eine Notiz für nach der Auflösung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Tags, with commas between</source>
      <translation>Themen, mit Kommas getrennt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Keep the order</source>
      <translation>Feste Reihenfolge</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Otherwise each game shuffles the options</source>
      <translation>Sonst mischt jedes Spiel die Optionen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Type between the braces. Tab goes on.</source>
      <translation>Zwischen die Klammern tippen. Weiter mit Tab.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Enter goes to the next field, and then to the next question.</source>
      <translation>Enter springt zum nächsten Feld, dann zur nächsten Frage.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/formula_bar.py" />
      <source>Power</source>
      <translation>Potenz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/formula_bar.py" />
      <source>Index</source>
      <translation>Index</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/formula_bar.py" />
      <source>Fraction</source>
      <translation>Bruch</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/formula_bar.py" />
      <source>Root</source>
      <translation>Wurzel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/formula_bar.py" />
      <source>Symbols</source>
      <translation>Symbole</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/formula_bar.py" />
      <source>As formula: Ctrl+M</source>
      <translation>Als Formel: Strg+M</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/formula_bar.py" />
      <source>Make it a formula</source>
      <translation>Zur Formel machen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>The clipboard</source>
      <translation>Die Zwischenablage</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>{name} was not added: you had left its question.</source>
      <translation>{name} wurde nicht hinzugefügt: Sie hatten die Frage verlassen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>Reading {name}…</source>
      <translation>{name} wird gelesen…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>Choose the question that {name} is for first.</source>
      <translation>Wählen Sie zuerst die Frage für {name}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>A picture…</source>
      <translation>Ein Bild…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>Remove the clip</source>
      <translation>Clip entfernen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>A sound or video…</source>
      <translation>Ein Ton oder Video…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>A picture for the reveal…</source>
      <translation>Ein Bild zur Auflösung…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>Remove the reveal's picture</source>
      <translation>Bild zur Auflösung entfernen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>A picture for option {letter}…</source>
      <translation>Ein Bild für Option {letter}…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>Remove option {letter}'s picture</source>
      <translation>Bild von Option {letter} entfernen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>Sound and video ({patterns})</source>
      <translation>Ton und Video ({patterns})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>Add a sound or video</source>
      <translation>Ton oder Video hinzufügen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_choice.py" />
      <source>A pack needs a title.</source>
      <translation>Ein Paket braucht einen Titel.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_choice.py" />
      <source>A new pack</source>
      <translation>Ein neues Paket</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_choice.py" />
      <source>Title of the new pack</source>
      <translation>Titel des neuen Pakets</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_choice.py" />
      <source>Its title</source>
      <translation>Titel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_edits.py" />
      <source>New pack {title}</source>
      <translation>Neues Paket {title}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/pack_edits.py" />
      <source>Saving {n} questions…</source>
      <translation>
        <numerusform>{n} Frage wird gespeichert…</numerusform>
        <numerusform>{n} Fragen werden gespeichert…</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_edits.py" />
      <source>The change could not be saved. {error}</source>
      <translation>Die Änderung ließ sich nicht speichern. {error}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_list.py" />
      <source>Packs</source>
      <translation>Pakete</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_list.py" />
      <source>All questions</source>
      <translation>Alle Fragen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_problems.py" />
      <source>(no text)</source>
      <translation>(kein Text)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_problems.py" />
      <source>no font on this computer has {characters}</source>
      <translation>keine Schrift dieses Computers hat {characters}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>{selected} of {listed} selected</source>
      <translation>{selected} von {listed} gewählt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Type the first question, paste some rows, or drop a file.</source>
      <translation>Tippen Sie die erste Frage, fügen Sie Zeilen ein oder ziehen Sie eine Datei hierher.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>{title} is in the bin. Undo brings it back.</source>
      <translation>{title} liegt im Papierkorb. Rückgängig holt es zurück.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Delete {title}</source>
      <translation>{title} löschen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Import</source>
      <translation>Import</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>From a file…</source>
      <translation>Aus einer Datei…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>From the clipboard</source>
      <translation>Aus der Zwischenablage</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Save a blank spreadsheet to fill in…</source>
      <translation>Leere Tabelle zum Ausfüllen speichern…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Play this pack</source>
      <translation>Paket spielen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>New pack</source>
      <translation>Neues Paket</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Title and details…</source>
      <translation>Titel und Details…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Find and replace…</source>
      <translation>Suchen und ersetzen…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Earlier versions…</source>
      <translation>Frühere Versionen…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Delete this pack</source>
      <translation>Dieses Paket löschen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>New question</source>
      <translation>Neue Frage</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/question_pane.py" />
      <source>Edit a question</source>
      <translation>Frage bearbeiten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/reordering.py" />
      <source>Open a pack to change the order of its questions.</source>
      <translation>Öffnen Sie ein Paket, um seine Fragen umzuordnen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>Make it</source>
      <translation>Erstellen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>Rivers of Europe, for example</source>
      <translation>Zum Beispiel: Flüsse Europas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>About this pack</source>
      <translation>Über dieses Paket</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>Colleagues can edit a GM Studio pack and send it back; their changes merge with yours.</source>
      <translation>Ein GM-Studio-Paket kann das Kollegium bearbeiten und zurückschicken; die Änderungen werden mit Ihren vereint.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>Share this pack</source>
      <translation>Dieses Paket teilen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>File</source>
      <translation>Datei</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>Saved {name}. Fill it in, and drop it on this window.</source>
      <translation>{name} gespeichert. Füllen Sie die Datei aus und ziehen Sie sie auf dieses Fenster.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>The language is a code such as en, de or pt-BR.</source>
      <translation>Die Sprache ist ein Code wie en, de oder pt-BR.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>Details of {title}</source>
      <translation>Details zu {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/thumbnails.py" />
      <source>Its picture. Media removes it.</source>
      <translation>Das Bild zur Frage. Entfernen unter Medien.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>Description</source>
      <translation>Beschreibung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>Authors</source>
      <translation>Autoren</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>Licence</source>
      <translation>Lizenz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>CC-BY-4.0, for example</source>
      <translation>Zum Beispiel CC-BY-4.0</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>Where it comes from</source>
      <translation>Woher es stammt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>A code such as en, de or pt-BR</source>
      <translation>Ein Code wie en, de oder pt-BR</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>Version</source>
      <translation>Version</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>1, for example</source>
      <translation>Zum Beispiel 1</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>All rights reserved</source>
      <translation>Alle Rechte vorbehalten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/undo.py" />
      <source>Drop the unsaved changes</source>
      <translation>Ungespeicherte Änderungen verwerfen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>MINUTES</source>
      <translation>MINUTEN</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>QUESTIONS</source>
      <translation>FRAGEN</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>GUESSES</source>
      <translation>SCHÄTZEN</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>LONGEST WAIT</source>
      <translation>WARTEZEIT</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source> min</source>
      <translation> Min.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>Minutes for the game</source>
      <translation>Minuten für das Spiel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>Fair castles</source>
      <translation>Faire Burgen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>Fit to my questions</source>
      <translation>An Fragen anpassen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>A typical game takes {typical} minutes, and you have {limit}.</source>
      <translation>Ein typisches Spiel dauert {typical} Minuten, Sie haben {limit}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>Fit to {n} minutes</source>
      <translation>
        <numerusform>In {n} Min. einpassen</numerusform>
        <numerusform>In {n} Min. einpassen</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>{minutes} if it runs slow</source>
      <translation>langsam: {minutes}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>need {need}, have {have}</source>
      <translation>{need} nötig, {have} da</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>up to {minutes} min</source>
      <translation>bis {minutes} Min.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>From {n} simulated games.</source>
      <translation>
        <numerusform>Aus {n} simulierten Spiel.</numerusform>
        <numerusform>Aus {n} simulierten Spielen.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Circles</source>
      <translation>Spielsteine</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/picker.py" />
      <source>Lands that can be chosen</source>
      <translation>Wählbare Gebiete</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/picker.py" />
      <source>Click a land, use the arrow keys, or type its number or name. Enter chooses.</source>
      <translation>Gebiet anklicken, Pfeiltasten nutzen oder Nummer oder Namen tippen. Enter wählt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/picker.py" />
      <source>{name} cannot be chosen</source>
      <translation>{name} ist nicht wählbar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/picker.py" />
      <source>{verb} a land</source>
      <translation>Gebiet {verb}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/picker.py" />
      <source>{verb} {land}</source>
      <translation>{land} {verb}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/picker.py" />
      <source>No land is called or numbered “{typed}”.</source>
      <translation>Kein Gebiet hat den Namen oder die Nummer „{typed}“.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Clocks</source>
      <translation>Uhren</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Choosing a land</source>
      <translation>Gebietswahl</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>House rules</source>
      <translation>Hausregeln</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>With nothing at stake</source>
      <translation>Unbeteiligte Teams</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>A team watches</source>
      <translation>Schauen zu</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Answers for a mark</source>
      <translation>Sammeln Striche</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Guesses</source>
      <translation>Schätzfragen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Are asked</source>
      <translation>Ja</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>None are asked</source>
      <translation>Keine</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Who starts a turn</source>
      <translation>Runde beginnt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>The next team</source>
      <translation>Nächstes Team</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>The same team</source>
      <translation>Dasselbe Team</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Lowest score</source>
      <translation>Schlusslicht</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Expansion turns</source>
      <translation>Ausbreitungsrunden</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>A boxed-in team</source>
      <translation>Eingeschlossene</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Is skipped</source>
      <translation>Setzen aus</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Claims anywhere</source>
      <translation>Wählen frei</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Tied guesses</source>
      <translation>Gleich gut geschätzt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Guess again</source>
      <translation>Neu schätzen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>All take a land</source>
      <translation>Je ein Gebiet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>A guess wins</source>
      <translation>Schätzen bringt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>One land</source>
      <translation>Ein Gebiet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Two; second gets one</source>
      <translation>Zwei; Platz 2 eines</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>War turns</source>
      <translation>Kriegsrunden</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Questions in all</source>
      <translation>Fragen insgesamt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Attacks</source>
      <translation>Angriffe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>One duel at a time</source>
      <translation>Duell für Duell</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>All on one question</source>
      <translation>Alle mit einer Frage</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Castles</source>
      <translation>Burgen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Can be besieged</source>
      <translation>Angreifbar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Are safe</source>
      <translation>Sind sicher</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Fall with all lands</source>
      <translation>Fallen samt Gebieten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Circles on a castle</source>
      <translation>Steine pro Burg</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Original rules</source>
      <translation>Originalregeln</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Whole class</source>
      <translation>Ganze Klasse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Presets</source>
      <translation>Regelsätze</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Guesses and duels. Best for up to four teams.</source>
      <translation>Schätzfragen und Duelle. Ideal für bis zu vier Teams.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Every team answers every question.</source>
      <translation>Jedes Team beantwortet jede Frage.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Your own mix of rules.</source>
      <translation>Ihre eigene Regelmischung.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>From the atlas…</source>
      <translation>Aus dem Atlas…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>Rules and clocks</source>
      <translation>Regeln und Uhren</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>Set up Conquest</source>
      <translation>Eroberung einrichten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>This session's map has been deleted, so another is chosen.</source>
      <translation>Die Karte dieser Vorlage wurde gelöscht, daher ist eine andere gewählt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>Reading past games…</source>
      <translation>Frühere Spiele werden gelesen…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>The library has no map. Make one from Home.</source>
      <translation>Die Bibliothek hat keine Karte. Erstellen Sie eine auf der Startseite.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>Each castle shows its chance. Click a land to put {team} there.</source>
      <translation>Jede Burg zeigt ihre Chance. Ein Klick auf ein Gebiet setzt {team} dorthin.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>Trying it in simulated games…</source>
      <translation>Wird in simulierten Spielen erprobt…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>Nothing fits, so this is the shortest game.</source>
      <translation>Nichts passt, daher ist dies das kürzeste Spiel.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>About {minutes}, with {expansion} of Expansion and {war} of War.</source>
      <translation>Etwa {minutes}, mit {expansion} Ausbreitung und {war} Krieg.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>{n} minutes</source>
      <translation>
        <numerusform>{n} Minute</numerusform>
        <numerusform>{n} Minuten</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>{n} turns</source>
      <translation>
        <numerusform>{n} Runde</numerusform>
        <numerusform>{n} Runden</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>All attack on one question.</source>
      <translation>Alle greifen mit einer Frage an.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>A guess wins one land.</source>
      <translation>Eine Schätzung gewinnt ein Gebiet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>The best guess wins two lands, and the second one.</source>
      <translation>Die beste Schätzung gewinnt zwei Gebiete, die zweitbeste eines.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>The game asks {n} right-or-wrong questions, in about {minutes}.</source>
      <translation>
        <numerusform>Das Spiel stellt {n} Wissensfrage und dauert etwa {minutes}.</numerusform>
        <numerusform>Das Spiel stellt {n} Wissensfragen und dauert etwa {minutes}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>No guess is asked.</source>
      <translation>Es gibt keine Schätzfragen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>No even start was found. At best, the chances run from {low} to {high}.</source>
      <translation>Kein ausgeglichener Start gefunden. Bestenfalls reichen die Chancen von {low} bis {high}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>Confirmed on fresh games: the chances run from {low} to {high}.</source>
      <translation>In neuen Spielen bestätigt: Die Chancen reichen von {low} bis {high}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Triangle</source>
      <translation>Dreieck</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Square</source>
      <translation>Quadrat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Diamond</source>
      <translation>Raute</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Star</source>
      <translation>Stern</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Cross</source>
      <translation>Kreuz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Heart</source>
      <translation>Herz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Moon</source>
      <translation>Mond</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Ring</source>
      <translation>Ring</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Symbol of team {number}</source>
      <translation>Symbol von Team {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Name of team {number}</source>
      <translation>Name von Team {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Castle of team {number}</source>
      <translation>Burg von Team {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>teams</source>
      <translation>Teams</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Castles far apart</source>
      <translation>Burgen verteilen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Auto: {land}</source>
      <translation>Auto: {land}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Automatic</source>
      <translation>Automatisch</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>{n} pupils…</source>
      <translation>
        <numerusform>{n} Schüler…</numerusform>
        <numerusform>{n} Schüler…</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Class list…</source>
      <translation>Klassenliste…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/length_label.py" />
      <source>From games between computer players, at an assumed pace.</source>
      <translation>Aus Partien zwischen Computerspielern, bei angenommenem Tempo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>OR ENTER A REAL DIE</source>
      <translation>ODER ECHTEN WURF EINGEBEN</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>The die shows {typed}</source>
      <translation>Der Würfel zeigt {typed}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Roll the die</source>
      <translation>Würfeln</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Choose a cell</source>
      <translation>Feld wählen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Shift {source} to {name}</source>
      <translation>{source} nach {name} versetzen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Pick up {name}</source>
      <translation>{name} aufnehmen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Place on {name}</source>
      <translation>Auf {name} setzen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Swap with {name}</source>
      <translation>Mit {name} tauschen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Step to {name}</source>
      <translation>Nach {name} ziehen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Space rolls on the board. For a real die, type its number and Enter.</source>
      <translation>Die Leertaste würfelt auf der Tafel. Bei echtem Würfel: Zahl und Enter.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Now choose where it goes. Esc puts it down again.</source>
      <translation>Wählen Sie nun, wohin es kommt. Esc stellt es zurück.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Click a cell, use the arrow keys, or type it, as in d4. Enter chooses.</source>
      <translation>Feld anklicken, Pfeiltasten nutzen oder tippen, etwa d4. Enter wählt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>To shift an obstacle, choose it first, or drag it.</source>
      <translation>Zum Versetzen ein Hindernis erst wählen oder ziehen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>The board has no cell “{typed}”.</source>
      <translation>Das Spielfeld hat kein Feld „{typed}“.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Computer: {level}</source>
      <translation>Computer: {level}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>A person</source>
      <translation>Ein Mensch</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Name of player {number}</source>
      <translation>Name von Spieler {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Who plays as player {number}</source>
      <translation>Wer als Spieler {number} spielt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Draw pupils</source>
      <translation>Schüler auslosen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Nobody is drawn again until all have had a turn.</source>
      <translation>Niemand wird erneut gezogen, bevor alle dran waren.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>players</source>
      <translation>Spieler</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Roll dice for the colours</source>
      <translation>Farben auswürfeln</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Players</source>
      <translation>Spieler</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Player {number}</source>
      <translation>Spieler {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Obstacles each</source>
      <translation>Hindernisse je Farbe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Most in a row</source>
      <translation>Höchstens pro Reihe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Steps</source>
      <translation>Schritte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Diagonal too</source>
      <translation>Auch diagonal</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Straight only</source>
      <translation>Nur gerade</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>A player shifts</source>
      <translation>Versetzbar sind</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Own obstacles</source>
      <translation>Nur eigene</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Any obstacle</source>
      <translation>Alle Hindernisse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>The finish</source>
      <translation>Das Ziel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Can be blocked</source>
      <translation>Ist blockierbar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Stays free</source>
      <translation>Bleibt frei</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Turns each</source>
      <translation>Züge je Farbe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>An answer earns</source>
      <translation>Antwort bringt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>No questions</source>
      <translation>Keine Fragen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>The obstacle</source>
      <translation>Das Hindernis</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>The whole turn</source>
      <translation>Den ganzen Zug</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>A question is for</source>
      <translation>Gefragt wird</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>The player at it</source>
      <translation>Wer am Zug ist</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>All, for the report</source>
      <translation>Jeder, für den Bericht</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Each turn</source>
      <translation>Jeder Zug</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>A question</source>
      <translation>Eine Frage</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/setup_page.py" />
      <source>Layout</source>
      <translation>Spielfeld</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/setup_page.py" />
      <source>Set up Escape</source>
      <translation>Flucht einrichten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/setup_page.py" />
      <source>This session's layout has been deleted, so another is chosen.</source>
      <translation>Das Spielfeld dieser Vorlage wurde gelöscht, daher ist ein anderes gewählt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/setup_page.py" />
      <source>Use {title}, which is balanced for three</source>
      <translation>{title} nehmen, ausgewogen für drei</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/setup_page.py" />
      <source>The library has no layout. Make one from Home.</source>
      <translation>Die Bibliothek hat kein Spielfeld. Erstellen Sie eines auf der Startseite.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/quiz/cover.py" />
      <source>{n} ROUNDS</source>
      <translation>
        <numerusform>{n} RUNDE</numerusform>
        <numerusform>{n} RUNDEN</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/paper.py" />
      <source>Answer sheets</source>
      <translation>Antwortbögen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Rounds</source>
      <translation>Runden</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Tick a pack for each round.</source>
      <translation>Haken Sie für jede Runde ein Paket an.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Earlier</source>
      <translation>Früher</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Later</source>
      <translation>Später</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>All</source>
      <translation>Alle</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>As in the pack</source>
      <translation>Wie im Paket</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Shuffled, fresh ones first</source>
      <translation>Gemischt, neue zuerst</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>No clock</source>
      <translation>Keine Uhr</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>A rough figure, from the clocks and the number of teams.</source>
      <translation>Grob geschätzt aus den Uhren und der Zahl der Teams.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Questions a round</source>
      <translation>Fragen pro Runde</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Their order</source>
      <translation>Reihenfolge</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Clock for a question</source>
      <translation>Zeit pro Frage</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Clock for a guess</source>
      <translation>Zeit pro Schätzfrage</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Set up Quiz</source>
      <translation>Quiz einrichten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>{pack} has no such questions, so its round is left out.</source>
      <translation>{pack} hat keine solchen Fragen, daher entfällt diese Runde.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>A round has at most {most} questions, and {pack} has more.</source>
      <translation>Eine Runde hat höchstens {most} Fragen, und {pack} hat mehr.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>{asked} of its {count} questions</source>
      <translation>{asked} von {count} Fragen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/teams.py" />
      <source>Number of teams</source>
      <translation>Zahl der Teams</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/teams.py" />
      <source>Single players</source>
      <translation>Einzelspieler</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/teams.py" />
      <source>Who plays</source>
      <translation>Wer spielt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/teams.py" />
      <source>A quiz has {least} to {most} players, and this list has {count}.</source>
      <translation>Ein Quiz hat {least} bis {most} Spieler, diese Liste hat {count}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/card_editor.py" />
      <source>Option {letter}</source>
      <translation>Option {letter}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/card_editor.py" />
      <source>Add an option</source>
      <translation>Option hinzufügen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/card_editor.py" />
      <source>Done</source>
      <translation>Fertig</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/card_editor.py" />
      <source>An empty option is removed.</source>
      <translation>Eine leere Option wird entfernt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>The document</source>
      <translation>Das Dokument</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>Lets no line like it follow (L)</source>
      <translation>Ähnliche Zeilen folgen nicht (L)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>This is</source>
      <translation>Das ist</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>{count} more changed. Only this line</source>
      <translation>{count} weitere geändert. Nur diese Zeile</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>left out</source>
      <translation>entfällt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>question</source>
      <translation>Frage</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>answer</source>
      <translation>Antwort</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>right</source>
      <translation>richtig</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>option</source>
      <translation>Option</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>a question</source>
      <translation>eine Frage</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>an option</source>
      <translation>eine Option</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>the answer</source>
      <translation>die Antwort</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>more of the line above</source>
      <translation>Teil der Zeile darüber</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Import {name}</source>
      <translation>{name} importieren</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Import from the clipboard</source>
      <translation>Aus der Zwischenablage importieren</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Reading from the clipboard…</source>
      <translation>Zwischenablage wird gelesen…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>My questions</source>
      <translation>Meine Fragen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Open {name}</source>
      <translation>{name} öffnen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Comparing…</source>
      <translation>Wird verglichen…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Your last changes must be saved first. {error}</source>
      <translation>Ihre letzten Änderungen müssen erst gespeichert werden. {error}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Merge into {title}</source>
      <translation>Mit {title} vereinen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Taken into the library: {titles}.</source>
      <translation>In die Bibliothek übernommen: {titles}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Saving…</source>
      <translation>Wird gespeichert…</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>{n} questions stored in {pack}.</source>
      <translation>
        <numerusform>{n} Frage in {pack} gespeichert.</numerusform>
        <numerusform>{n} Fragen in {pack} gespeichert.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Preparing…</source>
      <translation>Wird vorbereitet…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>Answer key</source>
      <translation>Lösungsschlüssel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>1-B 2-C 3-A, or BCA, or one answer on each line</source>
      <translation>1-B 2-C 3-A, oder BCA, oder eine Antwort pro Zeile</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>What the key would set</source>
      <translation>Was der Schlüssel festlegen würde</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>Type or paste the key above, and check it here.</source>
      <translation>Schlüssel oben eintippen oder einfügen und hier prüfen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>Back</source>
      <translation>Zurück</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>Sets these keys</source>
      <translation>Legt diese Lösungen fest</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>{n} answers do not fit.</source>
      <translation>
        <numerusform>{n} Antwort passt nicht.</numerusform>
        <numerusform>{n} Antworten passen nicht.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>Set {n} keys</source>
      <translation>
        <numerusform>{n} Lösung festlegen</numerusform>
        <numerusform>{n} Lösungen festlegen</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>as it is already</source>
      <translation>wie bisher</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Answer key…</source>
      <translation>Lösungen…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Type or paste the keys of all open questions</source>
      <translation>Lösungen aller offenen Fragen eintippen oder einfügen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Take it in and edit it</source>
      <translation>Übernehmen und bearbeiten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Not so?</source>
      <translation>Stimmt nicht?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Takes those keys away, so that you can set them</source>
      <translation>Entfernt diese Lösungen, damit Sie sie festlegen können</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Kind of the numbers</source>
      <translation>Art der Zahlenfragen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Duplicates</source>
      <translation>Duplikate</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Into</source>
      <translation>In</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Go to the next one</source>
      <translation>Zur nächsten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Cancel throws your corrections away.</source>
      <translation>Abbrechen verwirft Ihre Korrekturen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>{count} left out</source>
      <translation>{count} ausgelassen</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>{n} duplicates</source>
      <translation>
        <numerusform>{n} Duplikat</numerusform>
        <numerusform>{n} Duplikate</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>{count} ready</source>
      <translation>{count} bereit</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>{n} need a look</source>
      <translation>
        <numerusform>{n} zu prüfen</numerusform>
        <numerusform>{n} zu prüfen</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Choose above first</source>
      <translation>Erst oben wählen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Nothing to import</source>
      <translation>Nichts zu importieren</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Import {n} questions</source>
      <translation>
        <numerusform>{n} Frage importieren</numerusform>
        <numerusform>{n} Fragen importieren</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>Is it “{answer}”? Then press Enter. If not, type the answer.</source>
      <translation>Ist es „{answer}“? Dann Enter drücken. Sonst die Antwort eintippen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>Click the right one, or press its letter.</source>
      <translation>Die richtige anklicken oder ihren Buchstaben drücken.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>Type the answer, and press Enter.</source>
      <translation>Antwort eintippen und Enter drücken.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>Preview</source>
      <translation>Vorschau</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>No question was understood.</source>
      <translation>Es wurde keine Frage erkannt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>duplicate</source>
      <translation>Duplikat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>duplicate of one with ✓ {answer}</source>
      <translation>Duplikat einer Frage mit ✓ {answer}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>with a video</source>
      <translation>mit Video</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>with a sound</source>
      <translation>mit Ton</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>Left out. Bring it back</source>
      <translation>Ausgelassen. Zurückholen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>Leave out</source>
      <translation>Auslassen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>Edit</source>
      <translation>Bearbeiten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>{cause} Click each right option below, or else choose here.</source>
      <translation>{cause} Klicken Sie unten jede richtige Option an oder wählen Sie hier.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>as found</source>
      <translation>wie erkannt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Right answer is</source>
      <translation>Lösung ist</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>headings</source>
      <translation>Überschrift</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>First row is</source>
      <translation>Erste Zeile ist</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Sheet</source>
      <translation>Blatt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>3.14 and 10,000</source>
      <translation>3.14 und 10,000</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>3,14 and 10.000</source>
      <translation>3,14 und 10.000</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Numbers are written</source>
      <translation>Zahlenformat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Encoding</source>
      <translation>Kodierung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Column {number}</source>
      <translation>Spalte {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>version {number}</source>
      <translation>Version {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Not used</source>
      <translation>Ungenutzt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Option</source>
      <translation>Option</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Right option</source>
      <translation>Richtige Option</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Answer</source>
      <translation>Antwort</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Id</source>
      <translation>ID</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>its text</source>
      <translation>ihr Text</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>a letter</source>
      <translation>ein Buchstabe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>a number from 1</source>
      <translation>eine Zahl ab 1</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>a number from 0</source>
      <translation>eine Zahl ab 0</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>the first option</source>
      <translation>die erste Option</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>the last option</source>
      <translation>die letzte Option</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>{n} {kind} questions</source>
      <translation>
        <numerusform>{n} Frage ({kind})</numerusform>
        <numerusform>{n} Fragen ({kind})</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>The key of {n} questions: {evidence}.</source>
      <translation>
        <numerusform>Lösung von {n} Frage: {evidence}.</numerusform>
        <numerusform>Lösung von {n} Fragen: {evidence}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Mark one line, and the lines like it follow.</source>
      <translation>Markieren Sie eine Zeile, ähnliche folgen ihr.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>What is still open comes in as a draft.</source>
      <translation>Was offen bleibt, wird als Entwurf übernommen.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Make choices of the {n} questions with a worded answer, with wrong options from the others</source>
      <translation>
        <numerusform>{n} Frage mit Textantwort zur Auswahlfrage machen, mit falschen Optionen aus den anderen</numerusform>
        <numerusform>{n} Fragen mit Textantwort zu Auswahlfragen machen, mit falschen Optionen aus den anderen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Make guesses of the {n} choices whose answer is a number</source>
      <translation>
        <numerusform>{n} Auswahlfrage mit einer Zahl als Antwort zur Schätzfrage machen</numerusform>
        <numerusform>{n} Auswahlfragen mit einer Zahl als Antwort zu Schätzfragen machen</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Skip them</source>
      <translation>Überspringen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Keep both</source>
      <translation>Beide behalten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Numbers as found</source>
      <translation>Zahlen wie erkannt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Numbers as guesses</source>
      <translation>Zahlen schätzen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Numbers as exact</source>
      <translation>Zahlen exakt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/choice/entry.py" />
      <source>Type A to {last} for the marked team, or – for no answer. Backspace goes back.</source>
      <translation>A bis {last} für das markierte Team tippen, oder – für keine Antwort. Zurück mit der Rücktaste.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/choice/entry.py" />
      <source>Ask a question of your own, with options A to D.</source>
      <translation>Stellen Sie eine eigene Frage mit den Optionen A bis D.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/choice/form.py" />
      <source>Mark {letter} as the right answer</source>
      <translation>{letter} als richtige Antwort markieren</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/choice/form.py" />
      <source>{letter} is right</source>
      <translation>{letter} ist richtig</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/choice/form.py" />
      <source>A wrong answer</source>
      <translation>Eine falsche Antwort</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/choice/form.py" />
      <source>The right answer</source>
      <translation>Die richtige Antwort</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/entry_style.py" />
      <source>Type each answer and press Enter. Enter on an empty field is no answer.</source>
      <translation>Jede Antwort tippen und Enter drücken. Enter im leeren Feld heißt: keine Antwort.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/entry_style.py" />
      <source>not a number</source>
      <translation>keine Zahl</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/entry_style.py" />
      <source>Ask a question of your own.</source>
      <translation>Stellen Sie eine eigene Frage.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/guess/entry.py" />
      <source>Type each guess and press Enter. Enter on an empty field is no answer.</source>
      <translation>Jede Schätzung tippen und Enter drücken. Enter im leeren Feld heißt: keine Antwort.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/guess/entry.py" />
      <source>Ask a question of your own, with a number for its answer.</source>
      <translation>Stellen Sie eine eigene Frage, deren Antwort eine Zahl ist.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/guess/form.py" />
      <source>The right number</source>
      <translation>Die richtige Zahl</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/guess/form.py" />
      <source>Read as {number}. The closest team wins.</source>
      <translation>Gelesen als {number}. Die beste Schätzung gewinnt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/guess/form.py" />
      <source>The closest team wins.</source>
      <translation>Die beste Schätzung gewinnt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number/entry.py" />
      <source>Type each answer and press Enter: 78.5, 3/4, 1 1/2, 3 x 10^8 or 37.5%. Or press R for right, W for wrong.</source>
      <translation>Jede Antwort tippen, dann Enter: 78,5; 3/4; 1 1/2; 3 x 10^8 oder 37,5%. Oder R für richtig, W für falsch.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number/form.py" />
      <source>Tolerance</source>
      <translation>Toleranz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number/form.py" />
      <source>Tolerance: 0.1 or 2%. Empty for none</source>
      <translation>Toleranz: 0,1 oder 2%. Leer: keine</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number/form.py" />
      <source>78.5, 3/4, 3 x 10^8, 37.5%</source>
      <translation>78,5; 3/4; 3 x 10^8; 37,5%</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number/form.py" />
      <source>Every team with the right number scores.</source>
      <translation>Jedes Team mit der richtigen Zahl punktet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number/form.py" />
      <source>Read as {number}. Only that value is right, in any form.</source>
      <translation>Gelesen als {number}. Nur dieser Wert ist richtig, in jeder Form.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number/form.py" />
      <source>Read as {number}. Right from {low} to {high}.</source>
      <translation>Gelesen als {number}. Richtig von {low} bis {high}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number_form.py" />
      <source>Unit: km, year…</source>
      <translation>Einheit: km, Jahr…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/text/entry.py" />
      <source>R for right, W for wrong, – for no answer. Or press Enter to type their words.</source>
      <translation>R für richtig, W für falsch, – für keine Antwort. Oder Enter, um den Wortlaut zu tippen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/text/entry.py" />
      <source>too long</source>
      <translation>zu lang</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/text/form.py" />
      <source>Also accepted</source>
      <translation>Gilt auch</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/text/form.py" />
      <source>Other spellings, with semicolons between</source>
      <translation>Andere Schreibweisen, mit Semikolon getrennt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/text/form.py" />
      <source>Case and accents do not matter. You decide a near miss.</source>
      <translation>Großschreibung und Akzente sind egal. Grenzfälle entscheiden Sie.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/kinds/text/form.py" />
      <source>{n} other spellings.</source>
      <translation>
        <numerusform>{n} weitere Schreibweise.</numerusform>
        <numerusform>{n} weitere Schreibweisen.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Manual</source>
      <translation>Handbuch</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Search</source>
      <translation>Suchen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Search the manual</source>
      <translation>Im Handbuch suchen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Enter goes to the next match</source>
      <translation>Enter springt zum nächsten Treffer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Contents</source>
      <translation>Inhalt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>No page has those words. Try fewer.</source>
      <translation>Keine Seite enthält diese Wörter. Versuchen Sie weniger.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>‹  Back</source>
      <translation>‹  Zurück</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>The manual is in English only.</source>
      <translation>Das Handbuch gibt es nur auf Englisch.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Free software, under the MIT licence. It makes no network connection.</source>
      <translation>Freie Software unter der MIT-Lizenz. Sie baut keine Netzwerkverbindung auf.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Conquest follows a rule sheet by Anikó Bokorné Kovács, and Escape a game by Ziye (Ethan) Zhang.</source>
      <translation>Eroberung folgt einem Regelblatt von Anikó Bokorné Kovács, Flucht einem Spiel von Ziye (Ethan) Zhang.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>The maps are drawn from Natural Earth and US Census Bureau data. The typeface is Inter, by Rasmus Andersson. It is built with Qt.</source>
      <translation>Die Karten beruhen auf Daten von Natural Earth und dem US Census Bureau. Die Schrift ist Inter von Rasmus Andersson. Erstellt mit Qt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Qt {version} and Qt for Python are © The Qt Company and others, and are used under the GNU Lesser General Public License 3. Their source is at qt.io.</source>
      <translation>Qt {version} und Qt for Python sind © The Qt Company und andere und werden unter der GNU Lesser General Public License 3 verwendet. Ihr Quelltext steht auf qt.io.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>The starter questions and the translations are model-made.</source>
      <translation>Die Startfragen und die Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Your library is in {folder}</source>
      <translation>Ihre Bibliothek liegt in {folder}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>GM Studio {version}</source>
      <translation>GM Studio {version}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/reader.py" />
      <source>Page of the manual</source>
      <translation>Seite des Handbuchs</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/navigation/undo_notice.py" />
      <source>Dismiss</source>
      <translation>Ausblenden</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Team {number}</source>
      <translation>Team {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Its pupils, sessions and results stay with it.</source>
      <translation>Schüler, Vorlagen und Ergebnisse bleiben erhalten.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Rename {name}</source>
      <translation>{name} umbenennen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Class</source>
      <translation>Klasse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Give the class a name.</source>
      <translation>Geben Sie der Klasse einen Namen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>There is a class {name} already. Rename that one first.</source>
      <translation>Es gibt schon eine Klasse {name}. Benennen Sie zuerst diese um.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Renaming the class…</source>
      <translation>Klasse wird umbenannt…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>The old name is replaced</source>
      <translation>Der alte Name ist ersetzt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>The whole class</source>
      <translation>Die ganze Klasse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>From the library and its automatic backups. This cannot be undone.</source>
      <translation>Aus der Bibliothek und ihren automatischen Sicherungen. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Forget a pupil of {name}, or the class</source>
      <translation>Eine Person aus {name} oder die Klasse vergessen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Forget</source>
      <translation>Vergessen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Whom</source>
      <translation>Wen</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>The class, its pupils and its {n} games are deleted. Its sessions stay.</source>
      <translation>
        <numerusform>Die Klasse, ihre Schüler und {n} Spiel werden gelöscht. Ihre Vorlagen bleiben.</numerusform>
        <numerusform>Die Klasse, ihre Schüler und ihre {n} Spiele werden gelöscht. Ihre Vorlagen bleiben.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>{n} games have a player or a team of that name, and are deleted.</source>
      <translation>
        <numerusform>{n} Spiel hat einen Spieler oder ein Team dieses Namens und wird gelöscht.</numerusform>
        <numerusform>{n} Spiele haben einen Spieler oder ein Team dieses Namens und werden gelöscht.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>The name leaves the class, its sessions and its games.</source>
      <translation>Der Name verschwindet aus der Klasse, ihren Vorlagen und ihren Spielen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>The results stay.</source>
      <translation>Die Ergebnisse bleiben.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>The pupil is forgotten</source>
      <translation>Der Name ist gelöscht</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>The class is forgotten</source>
      <translation>Die Klasse ist gelöscht</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Erasing the names…</source>
      <translation>Namen werden gelöscht…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_page.py" />
      <source>Pupils…</source>
      <translation>Schüler…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_page.py" />
      <source>Forget…</source>
      <translation>Vergessen…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_page.py" />
      <source>This class has played no game yet. Choose it in a set-up.</source>
      <translation>Diese Klasse hat noch nicht gespielt. Wählen Sie sie beim Einrichten eines Spiels.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_page.py" />
      <source>Enter opens a report</source>
      <translation>Enter öffnet einen Bericht</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_page.py" />
      <source>No question has been asked yet.</source>
      <translation>Noch wurde keine Frage gestellt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>Save as PDF…</source>
      <translation>Als PDF…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>Save for Excel…</source>
      <translation>Für Excel…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>Make a revision pack</source>
      <translation>Übungspaket erstellen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>Open the revision pack</source>
      <translation>Übungspaket öffnen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>share right</source>
      <translation>Anteil richtig</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>Nobody missed a question from a pack.</source>
      <translation>Niemand hat eine Paketfrage verfehlt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>{count} missed by more than half</source>
      <translation>{count} mehrheitlich falsch</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>{answer} ({count}×)</source>
      <translation>{answer} ({count}×)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>Answer: {answer}</source>
      <translation>Antwort: {answer}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>Favourite wrong: {answer}</source>
      <translation>Häufigster Fehler: {answer}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Search by title, class or winner</source>
      <translation>Nach Titel, Klasse oder Sieger suchen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Past games</source>
      <translation>Frühere Spiele</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Delete…</source>
      <translation>Löschen…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Save record…</source>
      <translation>Protokoll…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Continue</source>
      <translation>Fortsetzen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Replay</source>
      <translation>Rückschau</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Report</source>
      <translation>Bericht</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Home</source>
      <translation>Startseite</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>No game matches the search.</source>
      <translation>Kein Spiel passt zur Suche.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Every game that you play is kept here, with its report and its replay.
To play the first, go Home and press Play.</source>
      <translation>Jedes gespielte Spiel bleibt hier erhalten, mit Bericht und Rückschau.
Für das erste drücken Sie auf der Startseite Spielen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Reopen</source>
      <translation>Wieder öffnen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/replay_page.py" />
      <source>Next  ›</source>
      <translation>Weiter  ›</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/replay_page.py" />
      <source>Replay of {title}</source>
      <translation>Rückschau: {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/replay_page.py" />
      <source>← → or a clicker: a step  ·  ↑ ↓: a round</source>
      <translation>← → oder Presenter: ein Schritt  ·  ↑ ↓: eine Runde</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/replay_page.py" />
      <source>Step {at} of {count}</source>
      <translation>Schritt {at} von {count}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/report_page.py" />
      <source>The class's results</source>
      <translation>Ergebnisse der Klasse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/report_page.py" />
      <source>This team was asked nothing.</source>
      <translation>Dieses Team wurde nichts gefragt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/report_page.py" />
      <source>Each team's answers</source>
      <translation>Antworten der Teams</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/report_pdf.py" />
      <source>First and last game</source>
      <translation>Erstes und letztes Spiel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/report_pdf.py" />
      <source>{some} of {all}</source>
      <translation>{some} von {all}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/report_pdf.py" />
      <source>Favourite wrong</source>
      <translation>Häufigster Fehler</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/report_pdf.py" />
      <source>The answers of {team}</source>
      <translation>Antworten von {team}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Reading the class's games…</source>
      <translation>Spiele der Klasse werden gelesen…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Excel workbook</source>
      <translation>Excel-Arbeitsmappe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Reading the game…</source>
      <translation>Spiel wird gelesen…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Saved as {path}</source>
      <translation>Gespeichert als {path}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Game record</source>
      <translation>Spielprotokoll</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Saving {name}…</source>
      <translation>{name} wird gespeichert…</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>The new pack “{title}” has {n} questions.</source>
      <translation>
        <numerusform>Das neue Paket „{title}“ hat {n} Frage.</numerusform>
        <numerusform>Das neue Paket „{title}“ hat {n} Fragen.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Deleting the game…</source>
      <translation>Spiel wird gelöscht…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Its names and answers are erased, and its questions count as not yet played. A class keeps its pupils. This cannot be undone.</source>
      <translation>Namen und Antworten werden gelöscht, und die Fragen gelten als ungespielt. Eine Klasse behält ihre Schüler. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Delete the game “{title}”?</source>
      <translation>Spiel „{title}“ löschen?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/network.py" />
      <source>This computer is on no network. Join the Wi-Fi, or a phone's hotspot.</source>
      <translation>Dieser Computer ist in keinem Netz. Verbinden Sie ihn mit dem WLAN oder einem Handy-Hotspot.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/network.py" />
      <source>Address</source>
      <translation>Adresse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/network.py" />
      <source>This computer's address</source>
      <translation>Adresse dieses Computers</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/network.py" />
      <source>Firewall: allow GM Studio, or Python, to accept connections on this network.</source>
      <translation>Firewall: Erlauben Sie GM Studio oder Python, in diesem Netz Verbindungen anzunehmen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/network.py" />
      <source>Mobile data: a phone must be on this computer's Wi-Fi. Switch its mobile data off.</source>
      <translation>Mobile Daten: Das Handy muss im WLAN dieses Computers sein. Schalten Sie die mobilen Daten aus.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/network.py" />
      <source>School Wi-Fi often isolates devices from each other, and no setting here helps.</source>
      <translation>Schul-WLAN trennt Geräte oft voneinander; dagegen hilft hier keine Einstellung.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/network.py" />
      <source>A hotspot gets round that: start one on a phone, and put this computer and all on it.</source>
      <translation>Ein Hotspot löst das: Starten Sie einen am Handy und verbinden Sie diesen Computer und alle damit.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/trial_form.py" />
      <source>Put a phone on the Wi-Fi that the teams will use, and scan this with its camera.</source>
      <translation>Verbinden Sie ein Handy mit dem WLAN der Teams und scannen Sie dies mit seiner Kamera.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/trial_form.py" />
      <source>Test a phone</source>
      <translation>Handy testen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/trial_form.py" />
      <source>The code to scan</source>
      <translation>Der Code zum Scannen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/trial_form.py" />
      <source>Or open {link}</source>
      <translation>Oder öffnen Sie {link}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/trial_form.py" />
      <source>It works: a phone has reached this computer.</source>
      <translation>Es klappt: Ein Handy hat diesen Computer erreicht.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/trial_form.py" />
      <source>No phone has connected yet. These are the usual causes.</source>
      <translation>Noch kein Handy verbunden. Das sind die üblichen Ursachen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/trial_form.py" />
      <source>Waiting for a phone…</source>
      <translation>Warten auf ein Handy…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/devices.py" />
      <source>The printer did not take the pages. Save a PDF, and print that.</source>
      <translation>Der Drucker hat die Seiten nicht angenommen. Speichern Sie ein PDF und drucken Sie dieses.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/kit.py" />
      <source>There is nothing to print: this session uses none of those parts.</source>
      <translation>Es gibt nichts zu drucken: Diese Vorlage nutzt keinen dieser Teile.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/page_list.py" />
      <source>Pages</source>
      <translation>Seiten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Paper kit</source>
      <translation>Papierset</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Tokens</source>
      <translation>Spielsteine</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Letter cards</source>
      <translation>Buchstabenkarten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Answer slips</source>
      <translation>Antwortzettel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Rule sheet</source>
      <translation>Regelblatt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Questions and answers</source>
      <translation>Fragen und Antworten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Pictures for the teams</source>
      <translation>Bilder für die Teams</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Score sheet</source>
      <translation>Punktebogen</translation>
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
        <numerusform>Poster aus {n} Blatt</numerusform>
        <numerusform>Poster aus bis zu {n} Blatt</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>One page</source>
      <translation>Eine Seite</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Print…</source>
      <translation>Drucken…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Dealing the questions…</source>
      <translation>Fragen werden gezogen…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Paper</source>
      <translation>Papier</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Size of the board</source>
      <translation>Größe des Spielplans</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Tables, each with its own set</source>
      <translation>Tische, je mit eigenem Set</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Parts</source>
      <translation>Teile</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Drawing the pages…</source>
      <translation>Seiten werden gezeichnet…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Tick the parts to print.</source>
      <translation>Haken Sie die zu druckenden Teile an.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>The first {shown} of {count} pages.</source>
      <translation>Die ersten {shown} von {count} Seiten.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>{n} pages. Double-click one to look closer.</source>
      <translation>
        <numerusform>{n} Seite. Ein Doppelklick vergrößert sie.</numerusform>
        <numerusform>{n} Seiten. Ein Doppelklick vergrößert eine.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Saved as {name}.</source>
      <translation>Gespeichert als {name}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>This computer has no printer. Save a PDF, and print that elsewhere.</source>
      <translation>Dieser Computer hat keinen Drucker. Speichern Sie ein PDF und drucken Sie es woanders.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Printing…</source>
      <translation>Wird gedruckt…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Sent to the printer.</source>
      <translation>An den Drucker gesendet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>{width} × {height} cm, with pieces of {piece} mm.</source>
      <translation>{width} × {height} cm, mit Steinen von {piece} mm.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/board_window.py" />
      <source>GM Studio board</source>
      <translation>GM-Studio-Tafel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/desktop.py" />
      <source>Screen</source>
      <translation>Bildschirm</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/placement.py" />
      <source>Board hidden</source>
      <translation>Tafel verborgen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/placement.py" />
      <source>One screen</source>
      <translation>Ein Bildschirm</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/placement.py" />
      <source>Projector: {screen}</source>
      <translation>Beamer: {screen}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/placement.py" />
      <source>Board in a window</source>
      <translation>Tafel im Fenster</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/projection.py" />
      <source>Show it on the projector</source>
      <translation>Auf dem Beamer zeigen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/projection.py" />
      <source>Show it in a window</source>
      <translation>Im Fenster zeigen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/projection.py" />
      <source>That window full screen</source>
      <translation>Dieses Fenster im Vollbild</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/projection.py" />
      <source>Blanked</source>
      <translation>Abgedunkelt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/runtime/background.py" />
      <source>The library is being changed. Try again when that is done.</source>
      <translation>Die Bibliothek wird gerade geändert. Versuchen Sie es danach erneut.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/runtime/background.py" />
      <source>…and {count} more.</source>
      <translation>…und {count} weitere.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/runtime/clips.py" />
      <source>the clip is damaged, or is coded in a way that cannot be played here</source>
      <translation>der Clip ist beschädigt oder so kodiert, dass er hier nicht läuft</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/runtime/clips.py" />
      <source>the clip ends before the start that is set for it</source>
      <translation>der Clip endet vor dem eingestellten Anfang</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/automatic_backups.py" />
      <source>Backing up…</source>
      <translation>Wird gesichert…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/automatic_backups.py" />
      <source>No automatic backup could be made. {cause}</source>
      <translation>Die automatische Sicherung ist fehlgeschlagen. {cause}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>The last good backup is from {backup}. What was changed after that is not in it.</source>
      <translation>Letzte intakte Sicherung: {backup}. Spätere Änderungen sind nicht darin.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>A restore or a fresh start sets the damaged file aside, and keeps it.</source>
      <translation>Beim Wiederherstellen oder Neubeginn wird die beschädigte Datei beiseitegelegt und aufbewahrt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>“{name}” is from {backup}.</source>
      <translation>Stand von „{name}“: {backup}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Restore this backup?</source>
      <translation>Diese Sicherung wiederherstellen?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Restore</source>
      <translation>Wiederherstellen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Restore a backup</source>
      <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Automatic backup</source>
      <translation>Automatische Sicherung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Choose a backup file…</source>
      <translation>Sicherungsdatei wählen…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>A part of it cannot be read, so it is no longer backed up.</source>
      <translation>Ein Teil ist nicht lesbar, daher wird sie nicht mehr gesichert.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>To export recent packs first, choose “Not now”, and then restore from the File menu.</source>
      <translation>Um erst neuere Pakete zu exportieren, wählen Sie „Nicht jetzt“ und stellen Sie später im Menü Datei wieder her.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Restore this backup</source>
      <translation>Diese Sicherung nehmen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>The library is damaged</source>
      <translation>Die Bibliothek ist beschädigt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Not now</source>
      <translation>Nicht jetzt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Start afresh</source>
      <translation>Neu beginnen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>OK</source>
      <translation>OK</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>It replaces the whole library and the settings. Both are backed up first, so you can go back.</source>
      <translation>Sie ersetzt die ganze Bibliothek und die Einstellungen. Beides wird vorher gesichert, Sie können also zurück.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/guard_notices.py" />
      <source>The library's file is gone or replaced, and cannot be written back ({cause}). This is tried again every second. Before you quit, keep the library with File › Back up everything.</source>
      <translation>Die Bibliotheksdatei fehlt oder wurde ersetzt und lässt sich nicht zurückschreiben ({cause}). Es wird jede Sekunde erneut versucht. Sichern Sie die Bibliothek vor dem Beenden mit Datei › Alles sichern.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/guard_notices.py" />
      <source>The library cannot be written back to its folder ({cause}). Unless you have backed it up, it may be lost.</source>
      <translation>Die Bibliothek lässt sich nicht in ihren Ordner zurückschreiben ({cause}). Ohne Sicherung kann sie verloren gehen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/guard_notices.py" />
      <source>Quit without the library?</source>
      <translation>Ohne die Bibliothek beenden?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/guard_notices.py" />
      <source>Quit anyway</source>
      <translation>Trotzdem beenden</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/guard_notices.py" />
      <source>Back up everything…</source>
      <translation>Alles sichern…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Opening the library…</source>
      <translation>Bibliothek wird geöffnet…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>There is no open library to back up.</source>
      <translation>Es ist keine Bibliothek zum Sichern geöffnet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Backups</source>
      <translation>Sicherungen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Checking the backup…</source>
      <translation>Sicherung wird geprüft…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Looking for backups…</source>
      <translation>Sicherungen werden gesucht…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Backups ({names})</source>
      <translation>Sicherungen ({names})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Restored the backup from {backup}.</source>
      <translation>Sicherung wiederhergestellt: {backup}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Restoring…</source>
      <translation>Wird wiederhergestellt…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Making a new library…</source>
      <translation>Neue Bibliothek wird angelegt…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>This library is temporary: what you change is lost when GM Studio closes, unless you back it up from the File menu.</source>
      <translation>Diese Bibliothek ist temporär: Änderungen gehen beim Beenden von GM Studio verloren, wenn Sie sie nicht im Menü Datei sichern.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>Another backup…</source>
      <translation>Andere Sicherung…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>A temporary library lets you play now, but is gone when you quit.</source>
      <translation>Mit einer temporären Bibliothek können Sie jetzt spielen; beim Beenden verschwindet sie.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>Try again</source>
      <translation>Erneut versuchen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>Use a temporary library</source>
      <translation>Temporäre Bibliothek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>Quit</source>
      <translation>Beenden</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>The library is from a newer version</source>
      <translation>Die Bibliothek stammt aus einer neueren Version</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>Nothing is lost. Allow changes to the folder named below, and try again.</source>
      <translation>Nichts ist verloren. Erlauben Sie Änderungen am unten genannten Ordner und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>The library cannot be changed</source>
      <translation>Die Bibliothek lässt sich nicht ändern</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>Nothing has been changed. The cause is named below; mend it, and try again.</source>
      <translation>Es wurde nichts geändert. Beheben Sie die unten genannte Ursache und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>The library cannot be opened</source>
      <translation>Die Bibliothek lässt sich nicht öffnen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>Type or paste up to {most} names, one to a line. Ctrl+Enter makes the schedule.</source>
      <translation>Bis zu {most} Namen eintippen oder einfügen, einen pro Zeile. Strg+Enter erstellt den Turnierplan.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>A new series</source>
      <translation>Ein neues Turnier</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>Make the schedule</source>
      <translation>Turnierplan erstellen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>Club series</source>
      <translation>AG-Turnier</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>In each game</source>
      <translation>Pro Partie</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>Details</source>
      <translation>Details</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>A game that has begun keeps its layout.</source>
      <translation>Eine begonnene Partie behält ihr Spielfeld.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>Adjust a score or rename a player</source>
      <translation>Punkte anpassen oder Spieler umbenennen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>Edit {name}</source>
      <translation>{name} bearbeiten</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>{n} names</source>
      <translation>
        <numerusform>{n} Name</numerusform>
        <numerusform>{n} Namen</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>{names} names: {games} in {rounds}, {each} for each player</source>
      <translation>{names} Namen: {games} in {rounds}, {each} pro Person</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>{n} rounds</source>
      <translation>
        <numerusform>{n} Runde</numerusform>
        <numerusform>{n} Runden</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>The library has no layout. Draw one first.</source>
      <translation>Die Bibliothek hat kein Spielfeld. Zeichnen Sie zuerst eines.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>Series</source>
      <translation>Turniere</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>In a series, a club plays Escape with everyone meeting everyone, on the big screen or on paper boards.
Press New series…, and paste their names.</source>
      <translation>In einem Turnier spielt eine AG Flucht, jeder gegen jeden, auf der Leinwand oder auf Papier.
Drücken Sie Neues Turnier… und fügen Sie die Namen ein.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>New series…</source>
      <translation>Neues Turnier…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>Open</source>
      <translation>Öffnen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>Its schedule, tally and log go with it. This cannot be undone.</source>
      <translation>Turnierplan, Tabelle und Verlauf werden mitgelöscht. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>Delete “{title}”?</source>
      <translation>„{title}“ löschen?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>Leading: {names}</source>
      <translation>In Führung: {names}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>Won by: {names}</source>
      <translation>Sieg: {names}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>Won</source>
      <translation>Sieg</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>Draw</source>
      <translation>Remis</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>Clear</source>
      <translation>Leeren</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>From a paper board, press the result.</source>
      <translation>Auf Papier gespielt? Drücken Sie das Ergebnis.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>{name} won</source>
      <translation>Sieg für {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>PLAYED</source>
      <translation>GESPIELT</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>Go to the next game</source>
      <translation>Zur nächsten Partie</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>Add a cycle</source>
      <translation>Weiterer Durchgang</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>BEGUN</source>
      <translation>BEGONNEN</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>Continue on the board</source>
      <translation>Auf der Tafel fortsetzen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>NEXT</source>
      <translation>ALS NÄCHSTES</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>LATER</source>
      <translation>SPÄTER</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>Play on the board</source>
      <translation>Auf der Tafel spielen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>{state}  ·  ROUND {round}  ·  GAME {game}</source>
      <translation>{state}  ·  RUNDE {round}  ·  PARTIE {game}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/page.py" />
      <source>‹  Series</source>
      <translation>‹  Turniere</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/page.py" />
      <source>Schedule</source>
      <translation>Turnierplan</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/page.py" />
      <source>LOG</source>
      <translation>VERLAUF</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/page.py" />
      <source>Round {round}</source>
      <translation>Runde {round}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/page.py" />
      <source>Begun</source>
      <translation>Begonnen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/page.py" />
      <source>{points:+} for {name}</source>
      <translation>{points:+} für {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/routes.py" />
      <source>A game on the board</source>
      <translation>Eine Partie auf der Tafel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/routes.py" />
      <source>This series' layout is gone. Choose another under Details…</source>
      <translation>Das Spielfeld dieses Turniers fehlt. Wählen Sie ein anderes unter Details…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/tally.py" />
      <source>Points with a reason, or a new name (Ctrl+E)</source>
      <translation>Punkte mit Grund oder ein neuer Name (Strg+E)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/tally.py" />
      <source>TALLY  ·  A WIN IS {win}, A DRAW {draw}</source>
      <translation>TABELLE  ·  SIEG {win}, REMIS {draw}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/tally.py" />
      <source>Wins</source>
      <translation>Siege</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/tally.py" />
      <source>Draws</source>
      <translation>Remis</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/tally.py" />
      <source>Each result will be listed here.</source>
      <translation>Hier erscheint jedes Ergebnis.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Paste a name on each line. Tick who is absent today, or press Space.</source>
      <translation>Pro Zeile einen Namen einfügen. Wer heute fehlt: anhaken oder Leertaste.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Drag a pupil to another team, or press Shift+← or Shift+→.</source>
      <translation>Namen in ein anderes Team ziehen, oder Umschalt+← bzw. Umschalt+→.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Use these teams</source>
      <translation>Diese Teams nehmen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Use these names</source>
      <translation>Diese Namen nehmen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>The class and its pupils</source>
      <translation>Die Klasse und ihre Schüler</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Name it, to keep it</source>
      <translation>Name, zum Speichern</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Class list</source>
      <translation>Klassenliste</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Shuffle again</source>
      <translation>Neu mischen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Even out</source>
      <translation>Ausgleichen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>{here} here, {absent} absent</source>
      <translation>{here} anwesend, {absent} abwesend</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>A team has nobody who is here. Even them out, or have fewer teams.</source>
      <translation>In einem Team ist niemand anwesend. Gleichen Sie aus oder nehmen Sie weniger Teams.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>A class list has at most {most} names.</source>
      <translation>Eine Klassenliste hat höchstens {most} Namen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_picker.py" />
      <source>Brings its pupils. Questions that it has played least recently come first.</source>
      <translation>Lädt ihre Schüler. Am längsten nicht gespielte Fragen kommen zuerst.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_picker.py" />
      <source>7b, for example</source>
      <translation>Zum Beispiel 7b</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_picker.py" />
      <source>{name} has other pupils already. Give this class another name.</source>
      <translation>{name} hat schon andere Schüler. Geben Sie dieser Klasse einen anderen Namen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/count_buttons.py" />
      <source>{count} {things}</source>
      <translation>{count} {things}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>A title, to save it by</source>
      <translation>Ein Titel zum Speichern</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Of the board and the paper kit. It also decides what 10.000 means.</source>
      <translation>Für Tafel und Papierset. Sie bestimmt auch, was 10.000 bedeutet.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Undo that</source>
      <translation>Rückgängig</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Teams answer on their phones. Any team can stay on paper.</source>
      <translation>Teams antworten am Handy. Jedes Team kann bei Papier bleiben.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Test a phone…</source>
      <translation>Handy testen…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Save as a copy</source>
      <translation>Als Kopie speichern</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Paper kit…</source>
      <translation>Papierset…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Play this pack as</source>
      <translation>Paket spielen als</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>These are not the pupils that {name} has in your library.</source>
      <translation>Das sind nicht die Schüler, die {name} in Ihrer Bibliothek hat.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Bring its pupils</source>
      <translation>Ihre Schüler laden</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>The pupils are those of {name}.</source>
      <translation>Die Schüler sind die von {name}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>English, with 3,14 for 3.14</source>
      <translation>Englisch, mit 3,14 statt 3.14</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Hand-pick questions</source>
      <translation>Fragen auswählen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>All packs</source>
      <translation>Alle Pakete</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Picked questions</source>
      <translation>Gewählte Fragen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Choices and guesses are each asked in the order of this list.</source>
      <translation>Auswahl- und Schätzfragen kommen jeweils in der Reihenfolge dieser Liste.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Add  →</source>
      <translation>Dazu  →</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Up</source>
      <translation>Hoch</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Down</source>
      <translation>Runter</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Use these</source>
      <translation>Übernehmen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Use the questions that you picked?</source>
      <translation>Die gewählten Fragen übernehmen?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Discard the changes</source>
      <translation>Änderungen verwerfen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Picked: {questions}</source>
      <translation>Gewählt: {questions}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/questions.py" />
      <source>Any tag</source>
      <translation>Alle Themen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/questions.py" />
      <source>Any difficulty</source>
      <translation>Alle Stufen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/questions.py" />
      <source>Then the starter packs</source>
      <translation>Danach die Startpakete</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/questions.py" />
      <source>They are dealt only when your own questions have run out.</source>
      <translation>Sie kommen erst dran, wenn Ihre eigenen Fragen aufgebraucht sind.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/setup/questions.py" />
      <source>{n} hand-picked come first…</source>
      <translation>
        <numerusform>{n} gewählte zuerst…</numerusform>
        <numerusform>{n} gewählte zuerst…</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/questions.py" />
      <source>Hand-pick questions…</source>
      <translation>Fragen auswählen…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>The file holds the title “{title}”, the rules, the board and the questions, with their credits. It never holds past games or results.</source>
      <translation>Die Datei enthält den Titel „{title}“, Regeln, Spielplan und Fragen samt Urheberangaben. Frühere Spiele oder Ergebnisse enthält sie nie.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>Share this session</source>
      <translation>Diese Vorlage teilen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>Include the class and the pupils' names</source>
      <translation>Mit Klasse und Schülernamen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>Include the teams' names</source>
      <translation>Mit Teamnamen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>Stays on this computer: {names}.</source>
      <translation>Bleibt auf diesem Computer: {names}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>Goes into the file: {names}.</source>
      <translation>Kommt in die Datei: {names}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>the class {name}</source>
      <translation>die Klasse {name}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>{n} pupils' names ({names})</source>
      <translation>
        <numerusform>{n} Schülername ({names})</numerusform>
        <numerusform>{n} Schülernamen ({names})</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>“{name}”</source>
      <translation>„{name}“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/team_board.py" />
      <source>{name}, absent</source>
      <translation>{name}, abwesend</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/arrivals.py" />
      <source>Open a question first, and drop the clip on that.</source>
      <translation>Öffnen Sie erst eine Frage und ziehen Sie den Clip darauf.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/arrivals.py" />
      <source>That is a web address. Save the file first, and drop that.</source>
      <translation>Das ist eine Webadresse. Speichern Sie erst die Datei und ziehen Sie diese hierher.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/arrivals.py" />
      <source>Your pack stays as it is.</source>
      <translation>Ihr Paket bleibt unverändert.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/arrivals.py" />
      <source>The library has all of that already.</source>
      <translation>Die Bibliothek hat das alles schon.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/arrivals.py" />
      <source>Close the game first, to make a map of {file}.</source>
      <translation>Schließen Sie erst das Spiel, um aus {file} eine Karte zu machen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/edit_menu.py" />
      <source>&amp;Undo</source>
      <translation>&amp;Rückgängig</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/edit_menu.py" />
      <source>&amp;Redo</source>
      <translation>&amp;Wiederholen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/edit_menu.py" />
      <source>Cu&amp;t</source>
      <translation>A&amp;usschneiden</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/edit_menu.py" />
      <source>&amp;Copy</source>
      <translation>&amp;Kopieren</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/edit_menu.py" />
      <source>&amp;Paste</source>
      <translation>&amp;Einfügen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/edit_menu.py" />
      <source>Select &amp;all</source>
      <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/edit_menu.py" />
      <source>&amp;Find</source>
      <translation>&amp;Suchen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/game_routes.py" />
      <source>The game that is running is saved, and can be continued from Home.</source>
      <translation>Das laufende Spiel ist gespeichert und lässt sich von der Startseite fortsetzen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/game_routes.py" />
      <source>Start {title}?</source>
      <translation>{title} starten?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/game_routes.py" />
      <source>Start</source>
      <translation>Starten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/game_routes.py" />
      <source>Its last steps could not be saved ({cause}), and would be lost.</source>
      <translation>Die letzten Schritte ließen sich nicht speichern ({cause}) und gingen verloren.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/game_routes.py" />
      <source>Close the game anyway?</source>
      <translation>Spiel trotzdem schließen?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/game_routes.py" />
      <source>Close and lose them</source>
      <translation>Schließen und verwerfen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>CONTINUE A GAME</source>
      <translation>SPIEL FORTSETZEN</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>The others are under Past games.</source>
      <translation>Die übrigen stehen unter Frühere Spiele.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Set up {game}</source>
      <translation>{game} einrichten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>PLAY A SESSION</source>
      <translation>VORLAGE SPIELEN</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Play my questions</source>
      <translation>Meine Fragen spielen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Play on my country</source>
      <translation>Auf meinem Land spielen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>From a Word file, a PDF or a spreadsheet…</source>
      <translation>Aus Word-Datei, PDF oder Tabelle…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Write questions</source>
      <translation>Fragen schreiben</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Import a file…</source>
      <translation>Datei importieren…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Make a map</source>
      <translation>Karte erstellen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Design an Escape layout</source>
      <translation>Flucht-Spielfeld entwerfen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Run a club series</source>
      <translation>Turnier veranstalten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Past games and reports</source>
      <translation>Frühere Spiele, Berichte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Library</source>
      <translation>Bibliothek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>PREPARE</source>
      <translation>VORBEREITEN</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>LOOK BACK</source>
      <translation>RÜCKBLICK</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>GM Studio</source>
      <translation>GM Studio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Drop a spreadsheet, a Word, Kahoot or Moodle file, or a picture of a map, anywhere on this window.</source>
      <translation>Ziehen Sie eine Tabelle, eine Word-, Kahoot- oder Moodle-Datei oder ein Kartenbild auf dieses Fenster.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Continue {title}</source>
      <translation>{title} fortsetzen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>No session is saved. Set up a game, and save it there.</source>
      <translation>Keine Vorlage gespeichert. Richten Sie ein Spiel ein und speichern Sie es dort.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>The other sessions are in the Library.</source>
      <translation>Die übrigen Vorlagen sind in der Bibliothek.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Play {title}</source>
      <translation>{title} spielen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/join_link.py" />
      <source>The running app has not started the game. Its board will show the join code.</source>
      <translation>Die laufende App hat das Spiel nicht gestartet. Ihre Tafel wird den Beitrittscode zeigen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/layout_routes.py" />
      <source>Draw it yourself</source>
      <translation>Selbst zeichnen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/layout_routes.py" />
      <source>On an open grid, with its finish and starts.</source>
      <translation>Auf freiem Raster, mit Ziel und Startfeldern.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/layout_routes.py" />
      <source>A layout that someone has shared. You can also drop it here.</source>
      <translation>Ein geteiltes Spielfeld. Sie können es auch hierher ziehen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Versions…</source>
      <translation>Versionen…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Sessions</source>
      <translation>Vorlagen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Copy</source>
      <translation>Kopieren</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Classes</source>
      <translation>Klassen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Pupils</source>
      <translation>Schüler</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Bin…</source>
      <translation>Papierkorb…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Its games stay. It waits in the bin for {days} days.</source>
      <translation>Ihre Spiele bleiben. Sie liegt {days} Tage im Papierkorb.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Delete the session “{title}”?</source>
      <translation>Vorlage „{title}“ löschen?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Any country's regions, or a continent's countries.</source>
      <translation>Die Regionen eines Landes oder die Länder eines Kontinents.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>A picture, an SVG, GeoJSON, KML or a zipped shapefile. Or drop it here.</source>
      <translation>Ein Bild, SVG, GeoJSON, KML oder gezipptes Shapefile. Oder hierher ziehen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Generate an island…</source>
      <translation>Insel erzeugen…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>With 2 to 200 lands.</source>
      <translation>Mit 2 bis 200 Gebieten.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>On an empty sheet.</source>
      <translation>Auf einem leeren Blatt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Use this map</source>
      <translation>Diese Karte nehmen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>{title}, {n} lands</source>
      <translation>{title}, {n} Gebiete</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>A new map</source>
      <translation>Eine neue Karte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Opening the map…</source>
      <translation>Karte wird geöffnet…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Maps and pictures ({patterns})</source>
      <translation>Karten und Bilder ({patterns})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>All files (*)</source>
      <translation>Alle Dateien (*)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>The same number and seed always give the same island.</source>
      <translation>Gleiche Anzahl und gleicher Startwert ergeben immer dieselbe Insel.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Generate an island</source>
      <translation>Insel erzeugen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Generate</source>
      <translation>Erzeugen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Seed</source>
      <translation>Startwert</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>My map</source>
      <translation>Meine Karte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;File</source>
      <translation>&amp;Datei</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Edit</source>
      <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Go</source>
      <translation>&amp;Gehe zu</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;View</source>
      <translation>&amp;Ansicht</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Help</source>
      <translation>&amp;Hilfe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Open or import…</source>
      <translation>Ö&amp;ffnen oder importieren…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>Open &amp;recent</source>
      <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Back up everything…</source>
      <translation>&amp;Alles sichern…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>Re&amp;store a backup…</source>
      <translation>Sicherung &amp;wiederherstellen…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Quit</source>
      <translation>&amp;Beenden</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>Files that you open will be listed here</source>
      <translation>Hier erscheinen die geöffneten Dateien</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Home</source>
      <translation>&amp;Startseite</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Questions</source>
      <translation>&amp;Fragen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Maps</source>
      <translation>&amp;Karten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Escape layouts</source>
      <translation>F&amp;lucht-Spielfelder</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>Club &amp;series</source>
      <translation>&amp;Turniere</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Past games</source>
      <translation>F&amp;rühere Spiele</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Library</source>
      <translation>&amp;Bibliothek</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Bin…</source>
      <translation>&amp;Papierkorb…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Light theme</source>
      <translation>&amp;Helles Design</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Reduce motion</source>
      <translation>&amp;Weniger Bewegung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Mute</source>
      <translation>&amp;Ton aus</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>L&amp;anguage</source>
      <translation>&amp;Sprache</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>As the computer</source>
      <translation>Wie der Computer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>The language changes when GM Studio next starts.</source>
      <translation>Die Sprache wechselt beim nächsten Start von GM Studio.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>Restart now</source>
      <translation>Jetzt neu starten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Manual</source>
      <translation>&amp;Handbuch</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;About GM Studio</source>
      <translation>Ü&amp;ber GM Studio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/opener.py" />
      <source>Open or import</source>
      <translation>Öffnen oder importieren</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>This is how you last played it.</source>
      <translation>So haben Sie es zuletzt gespielt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>{title}, a copy</source>
      <translation>{title}, Kopie</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>{title}, copy {number}</source>
      <translation>{title}, Kopie {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>Set-up</source>
      <translation>Einrichtung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>Saved. It is on Home as “{title}”.</source>
      <translation>Gespeichert. Es steht als „{title}“ auf der Startseite.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>Save the changes to “{title}”?</source>
      <translation>Änderungen an „{title}“ speichern?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>Leave without saving</source>
      <translation>Nicht speichern</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>GM Studio session</source>
      <translation>GM-Studio-Vorlage</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>Writing {file}…</source>
      <translation>{file} wird geschrieben…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>Saved {file}, with everything that it needs.</source>
      <translation>{file} gespeichert, mit allem Nötigen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/shelf_page.py" />
      <source>MAKE A NEW ONE</source>
      <translation>NEU ERSTELLEN</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/shelf_page.py" />
      <source>Games that have begun keep their own copy. It waits in the bin for {days} days.</source>
      <translation>Begonnene Spiele behalten ihre eigene Kopie. Es liegt {days} Tage im Papierkorb.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/shell/shelf_page.py" />
      <source>The sessions {titles} use it.</source>
      <translation>
        <numerusform>Die Vorlage {titles} nutzt es.</numerusform>
        <numerusform>Die Vorlagen {titles} nutzen es.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/version_routes.py" />
      <source>Undone: {step}.</source>
      <translation>Zurückgenommen: {step}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/version_routes.py" />
      <source>{title} is brought back.</source>
      <translation>{title} ist zurückgeholt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/version_routes.py" />
      <source>Bring back {title}</source>
      <translation>{title} zurückholen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Earlier versions of {title}</source>
      <translation>Frühere Versionen von {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Bin</source>
      <translation>Papierkorb</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>There is none yet. One is kept for each day of editing, and before each import.</source>
      <translation>Noch keine. Für jeden Bearbeitungstag und vor jedem Import wird eine aufbewahrt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>The bin is empty. What you delete waits here for {days} days.</source>
      <translation>Der Papierkorb ist leer. Gelöschtes bleibt {days} Tage hier.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Bring it back</source>
      <translation>Zurückholen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Bring it back as a copy</source>
      <translation>Als Kopie zurückholen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Delete for good…</source>
      <translation>Endgültig löschen…</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>{n} days left</source>
      <translation>
        <numerusform>noch {n} Tag</numerusform>
        <numerusform>noch {n} Tage</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Deleted {when}</source>
      <translation>Gelöscht: {when}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>This is the same as what you have now.</source>
      <translation>Das entspricht Ihrem jetzigen Stand.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>If you bring this back, what you have now is kept as an earlier version.</source>
      <translation>Wenn Sie dies zurückholen, bleibt der jetzige Stand als frühere Version erhalten.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Its earlier versions go with it. This cannot be undone.</source>
      <translation>Die früheren Versionen werden mitgelöscht. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Delete “{title}” for good?</source>
      <translation>„{title}“ endgültig löschen?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Deleting…</source>
      <translation>Wird gelöscht…</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>{n} questions differ from now.</source>
      <translation>
        <numerusform>{n} Frage weicht vom jetzigen Stand ab.</numerusform>
        <numerusform>{n} Fragen weichen vom jetzigen Stand ab.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>The questions were in another order.</source>
      <translation>Die Fragen hatten eine andere Reihenfolge.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>{part}: {was}.</source>
      <translation>{part}: {was}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>(none)</source>
      <translation>(leer)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Before that day's editing</source>
      <translation>Vor der Bearbeitung dieses Tages</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Before questions were removed</source>
      <translation>Vor dem Entfernen von Fragen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Before a file was taken in</source>
      <translation>Vor der Übernahme einer Datei</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Before an earlier version was brought back</source>
      <translation>Vor dem Zurückholen einer früheren Version</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Before an undo</source>
      <translation>Vor einem Rückgängig</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Before it was deleted</source>
      <translation>Vor dem Löschen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Before a change</source>
      <translation>Vor einer Änderung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>If brought back: {changes}</source>
      <translation>Beim Zurückholen: {changes}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>DIFFERS</source>
      <translation>ANDERS</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>RETURNS</source>
      <translation>ZURÜCK</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>deleted since</source>
      <translation>seither gelöscht</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>GOES</source>
      <translation>ENTFÄLLT</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>added since</source>
      <translation>seither hinzugefügt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>Right answer: {answer}</source>
      <translation>Richtige Antwort: {answer}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>{n} rows differ</source>
      <translation>
        <numerusform>{n} Reihe weicht ab</numerusform>
        <numerusform>{n} Reihen weichen ab</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>The picked questions differ</source>
      <translation>Die gewählten Fragen weichen ab</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>Differs at: {words}</source>
      <translation>Abweichung bei: {words}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>Lands only here: {names}</source>
      <translation>Gebiete nur hier: {names}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>Lands that differ: {names}</source>
      <translation>Abweichende Gebiete: {names}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>Borders only here: {names}</source>
      <translation>Grenzen nur hier: {names}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>The background differs</source>
      <translation>Der Hintergrund weicht ab</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>{name}: {value}</source>
      <translation>{name}: {value}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Pictures of the options</source>
      <translation>Bilder der Optionen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Picture for the reveal</source>
      <translation>Bild zur Auflösung</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>The clip's start</source>
      <translation>Clip-Anfang</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>The clip's end</source>
      <translation>Clip-Ende</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Options keep their order</source>
      <translation>Optionen behalten ihre Reihenfolge</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Without “{fact}”</source>
      <translation>Ohne „{fact}“</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Kind: {kind}</source>
      <translation>Art: {kind}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Class: {name}</source>
      <translation>Klasse: {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Board: {title}</source>
      <translation>Spielplan: {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Pack: {title}</source>
      <translation>Paket: {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Colours go by the order of the players</source>
      <translation>Farben nach Reihenfolge der Spieler</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>{n} picked questions</source>
      <translation>
        <numerusform>{n} gewählte Frage</numerusform>
        <numerusform>{n} gewählte Fragen</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Only: {tags}</source>
      <translation>Nur: {tags}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>yes</source>
      <translation>ja</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>no</source>
      <translation>nein</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>The library has all of this already, unchanged.</source>
      <translation>Die Bibliothek hat das alles schon, unverändert.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>Differences</source>
      <translation>Unterschiede</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>CHANGED</source>
      <translation>GEÄNDERT</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>check it</source>
      <translation>bitte prüfen</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>{n} to settle</source>
      <translation>
        <numerusform>{n} zu klären</numerusform>
        <numerusform>{n} zu klären</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>Go on</source>
      <translation>Weiter</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>This question is not there.</source>
      <translation>Diese Frage ist nicht enthalten.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>WITH YOURS</source>
      <translation>MIT IHRER FASSUNG</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>WITH THE FILE'S</source>
      <translation>MIT DER AUS DER DATEI</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>WITH BOTH</source>
      <translation>MIT BEIDEN</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>← keeps yours, → takes the file's</source>
      <translation>← behält Ihre, → nimmt die der Datei</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>Add as a separate pack…</source>
      <translation>Als eigenes Paket…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>Settle the rest</source>
      <translation>Den Rest klären</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>Keep yours</source>
      <translation>Meine behalten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>Take the file's</source>
      <translation>Aus Datei nehmen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>PACK</source>
      <translation>PAKET</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>MAP</source>
      <translation>KARTE</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>LAYOUT</source>
      <translation>SPIELFELD</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>SESSION</source>
      <translation>VORLAGE</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>{n} questions of this file could not be read: see Left out. The rest is compared.</source>
      <translation>
        <numerusform>{n} Frage dieser Datei war nicht lesbar: siehe Ausgelassen. Der Rest wird verglichen.</numerusform>
        <numerusform>{n} Fragen dieser Datei waren nicht lesbar: siehe Ausgelassen. Der Rest wird verglichen.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>The library has another version of {titles}.</source>
      <translation>Die Bibliothek hat eine andere Version von {titles}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>New to the library: {titles}.</source>
      <translation>Neu in der Bibliothek: {titles}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>This file is the same as your pack.</source>
      <translation>Diese Datei gleicht Ihrem Paket.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>This file is newer than your pack, and has all that you have done.</source>
      <translation>Diese Datei ist neuer als Ihr Paket und enthält all Ihre Arbeit.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>This file is older than your pack. Nothing is changed or removed.</source>
      <translation>Diese Datei ist älter als Ihr Paket. Nichts wird geändert oder entfernt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>This file and your pack have both changed since they parted.</source>
      <translation>Diese Datei und Ihr Paket wurden seit der Trennung beide geändert.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>This file does not say what it descends from, so it removes nothing, and you are asked where it may be out of date.</source>
      <translation>Diese Datei nennt ihren Ursprung nicht. Sie entfernt daher nichts, und wo sie veraltet sein könnte, werden Sie gefragt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>The file's copy of this pack is older, so yours stays as it is.</source>
      <translation>Das Paket in der Datei ist älter, daher bleibt Ihres unverändert.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>About {title}</source>
      <translation>Über {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>SETTLED</source>
      <translation>GEKLÄRT</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>CHOOSE</source>
      <translation>WÄHLEN</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>YOURS</source>
      <translation>IHRE</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>REMOVED</source>
      <translation>ENTFERNT</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>NEW</source>
      <translation>NEU</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>You have had the file's version before, and have changed or undone it since.</source>
      <translation>Sie hatten die Fassung der Datei schon und haben sie seither geändert oder zurückgenommen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>It is taken whole. What you replace stays among its earlier versions.</source>
      <translation>Es wird ganz übernommen. Was Sie ersetzen, bleibt bei den früheren Versionen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>A colleague had both, and chose the file's. You can still keep yours.</source>
      <translation>Jemand hatte beide und wählte die der Datei. Sie können Ihre trotzdem behalten.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>You have each changed a part of this question. Check that they fit together.</source>
      <translation>Sie haben beide je einen Teil dieser Frage geändert. Prüfen Sie, ob es zusammenpasst.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Only the file has changed here. You can still keep yours.</source>
      <translation>Hier wurde nur die Datei geändert. Sie können Ihre Fassung trotzdem behalten.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Keep it</source>
      <translation>Behalten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Remove it</source>
      <translation>Entfernen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Leave it out</source>
      <translation>Auslassen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Add it</source>
      <translation>Hinzufügen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Take both changes</source>
      <translation>Beide Änderungen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Keep both, as two questions</source>
      <translation>Beide behalten, als zwei Fragen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Yours and the file's differ, and neither is known to be the later.</source>
      <translation>Ihre Fassung und die der Datei weichen ab; welche neuer ist, ist unbekannt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Someone deleted it without having seen your version of it.</source>
      <translation>Jemand hat sie gelöscht, ohne Ihre Fassung zu kennen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>You have deleted it, and someone has changed it since.</source>
      <translation>Sie haben sie gelöscht, und jemand hat sie seither geändert.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>{part}: yours stays.</source>
      <translation>{part}: Ihre Fassung bleibt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>The file does not bring it, and it stays.</source>
      <translation>Die Datei enthält das nicht; es bleibt erhalten.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>It stays left out.</source>
      <translation>Es bleibt ausgelassen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Not settled yet</source>
      <translation>Noch nicht geklärt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Clip</source>
      <translation>Clip</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Deleted or changed</source>
      <translation>Gelöscht oder geändert</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Text and answers</source>
      <translation>Text und Antworten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Order of the questions</source>
      <translation>Reihenfolge der Fragen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/dates.py" />
      <source>today, {time}</source>
      <translation>heute, {time}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/dates.py" />
      <source>yesterday, {time}</source>
      <translation>gestern, {time}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/file_dialogs.py" />
      <source>Pictures ({patterns})</source>
      <translation>Bilder ({patterns})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/file_dialogs.py" />
      <source>Save as</source>
      <translation>Speichern unter</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/file_dialogs.py" />
      <source>{name} is there already. Choose it in the list to replace it.</source>
      <translation>{name} gibt es schon. Wählen Sie die Datei in der Liste, um sie zu ersetzen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/log_list.py" />
      <source>Log</source>
      <translation>Verlauf</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/parts.py" />
      <source>One point less for {name}</source>
      <translation>Ein Punkt weniger für {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/parts.py" />
      <source>One point more for {name}</source>
      <translation>Ein Punkt mehr für {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/preview_sheet.py" />
      <source>OUT</source>
      <translation>RAUS</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/preview_sheet.py" />
      <source>Left out  {count}</source>
      <translation>Ausgelassen  {count}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_filters.py" />
      <source>Search the whole library    Ctrl+F</source>
      <translation>Ganze Bibliothek durchsuchen    Strg+F</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_filters.py" />
      <source>Any kind</source>
      <translation>Alle Arten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_filters.py" />
      <source>Kind</source>
      <translation>Art</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_filters.py" />
      <source>Not yet played</source>
      <translation>Ungespielt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_line.py" />
      <source>picture</source>
      <translation>Bild</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_line.py" />
      <source>Unfinished: {message}</source>
      <translation>Unfertig: {message}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_table.py" />
      <source>No question matches.</source>
      <translation>Keine Frage passt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_table.py" />
      <source>Drop a file of questions on this window, or choose New question.</source>
      <translation>Ziehen Sie eine Fragendatei auf dieses Fenster oder wählen Sie Neue Frage.</translation>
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
      <translation>Natural Earth (gemeinfrei), über das Paket world-atlas von Mike Bostock</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/africa.yaml" />
      <source>CC0-1.0; the outlines are in the public domain</source>
      <comment>bundled</comment>
      <translation>CC0-1.0; die Umrisse sind gemeinfrei</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/asia.yaml" />
      <source>Asia</source>
      <comment>bundled</comment>
      <translation>Asien</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/europe.yaml" />
      <source>Europe</source>
      <comment>bundled</comment>
      <translation>Europa</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/europe.yaml" />
      <source>Natural Earth (public domain), through the world-atlas package</source>
      <comment>bundled</comment>
      <translation>Natural Earth (gemeinfrei), über das Paket world-atlas</translation>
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
      <translation>Hummelinsel</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/isle.yaml" />
      <source>Invented for GM Studio</source>
      <comment>bundled</comment>
      <translation>Für GM Studio erfunden</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/south-america.yaml" />
      <source>South America</source>
      <comment>bundled</comment>
      <translation>Südamerika</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/united-states.yaml" />
      <source>United States</source>
      <comment>bundled</comment>
      <translation>Vereinigte Staaten</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/united-states.yaml" />
      <source>US Census Bureau (public domain), through the us-atlas package by Mike Bostock</source>
      <comment>bundled</comment>
      <translation>US Census Bureau (gemeinfrei), über das Paket us-atlas von Mike Bostock</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/world.yaml" />
      <source>The World</source>
      <comment>bundled</comment>
      <translation>Die Welt</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/classic.yaml" />
      <source>Classic</source>
      <comment>bundled</comment>
      <translation>Klassisch</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/classic.yaml" />
      <source>An open field. A reconstruction, since no picture of the original board is at hand.</source>
      <comment>bundled</comment>
      <translation>Ein offenes Feld. Eine Rekonstruktion, da kein Bild des Originals vorliegt.</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/mischief.yaml" />
      <source>Mischief</source>
      <comment>bundled</comment>
      <translation>Schabernack</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/mischief.yaml" />
      <source>Anyone may shift any obstacle, so no wall or door is safe.</source>
      <comment>bundled</comment>
      <translation>Jeder darf jedes Hindernis verschieben: Keine Mauer und keine Tür ist sicher.</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/orchard.yaml" />
      <source>Orchard</source>
      <comment>bundled</comment>
      <translation>Obstgarten</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/orchard.yaml" />
      <source>The trees do half the blocking, and each player has only three obstacles.</source>
      <comment>bundled</comment>
      <translation>Die Bäume versperren den halben Weg, und jeder hat nur drei Hindernisse.</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/streets.yaml" />
      <source>Streets</source>
      <comment>bundled</comment>
      <translation>Straßen</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/streets.yaml" />
      <source>No diagonals, so one obstacle stops a runner. Each player has only two.</source>
      <comment>bundled</comment>
      <translation>Ohne Diagonalen hält schon ein Hindernis auf. Jeder hat nur zwei.</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/trio.yaml" />
      <source>Trio</source>
      <comment>bundled</comment>
      <translation>Trio</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/trio.yaml" />
      <source>For three, with five obstacles each. Blue moves last, so it has the most room.</source>
      <comment>bundled</comment>
      <translation>Für drei, mit je fünf Hindernissen. Blau zieht zuletzt und hat daher den meisten Platz.</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/well.yaml" />
      <source>The Well</source>
      <comment>bundled</comment>
      <translation>Der Brunnen</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/well.yaml" />
      <source>One finish cell, on which no obstacle may stand. A short scramble.</source>
      <comment>bundled</comment>
      <translation>Ein einziges Zielfeld, auf dem kein Hindernis stehen darf. Ein kurzes Gerangel.</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/escape-classic.yaml" />
      <source>Escape</source>
      <comment>bundled</comment>
      <translation>Flucht</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/escape-classic.yaml" />
      <source>A race for two, on the Classic layout.</source>
      <comment>bundled</comment>
      <translation>Ein Rennen zu zweit auf dem klassischen Spielfeld.</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/europe-six.yaml" />
      <source>Europe for six</source>
      <comment>bundled</comment>
      <translation>Europa zu sechst</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/europe-six.yaml" />
      <source>Six teams, who all attack at once.</source>
      <comment>bundled</comment>
      <translation>Sechs Teams, die alle zugleich angreifen.</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/europe.yaml" />
      <source>The full game, on 34 lands.</source>
      <comment>bundled</comment>
      <translation>Das ganze Spiel auf 34 Gebieten.</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/isle.yaml" />
      <source>A short game, on 12 lands.</source>
      <comment>bundled</comment>
      <translation>Ein kurzes Spiel auf 12 Gebieten.</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/look-and-listen.yaml" />
      <source>Look and listen</source>
      <comment>bundled</comment>
      <translation>Sehen und hören</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/look-and-listen.yaml" />
      <source>A quiz of thirty questions with formulas, diagrams, sound and video.</source>
      <comment>bundled</comment>
      <translation>Dreißig Fragen mit Formeln, Diagrammen, Ton und Video.</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/quiz-night.yaml" />
      <source>Quiz night</source>
      <comment>bundled</comment>
      <translation>Quizabend</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/quiz-night.yaml" />
      <source>Three rounds of five questions, and no board.</source>
      <comment>bundled</comment>
      <translation>Drei Runden mit je fünf Fragen, ohne Spielbrett.</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/whole-class.yaml" />
      <source>Europe for the whole class</source>
      <comment>bundled</comment>
      <translation>Europa für die ganze Klasse</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/whole-class.yaml" />
      <source>Seven teams, and every question is for all of them.</source>
      <comment>bundled</comment>
      <translation>Sieben Teams, und jede Frage geht an alle.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/atlas.py" />
      <source>Natural Earth (public domain)</source>
      <comment>bundled</comment>
      <translation>Natural Earth (gemeinfrei)</translation>
    </message>
  </context>
</TS>
