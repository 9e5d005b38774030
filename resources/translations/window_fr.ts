<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- These translations are model-made. No native speaker has checked them. -->
<TS version="2.1" language="fr" sourcelanguage="en">
  <context>
    <name>window</name>
    <message>
      <location filename="../../gm_studio/cli/backup.py" />
      <source>Backed up {contents} to {path}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/cli/restore.py" />
      <source>{path} holds no good backup.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/cli/restore.py" />
      <source>Restored {path}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/cli/restore.py" />
      <source>A new library is ready.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/cli/restore.py" />
      <source>“gm-studio restore FILE” brings one of these back.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/cli/restore.py" />
      <source>There is no automatic backup.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/clips.py" />
      <source>the clip is larger than the limit of {limit} MB</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/clips.py" />
      <source>this is no MP3, Ogg, WAV or M4A sound, nor an MP4 or WebM video</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/clips.py" />
      <source>“{time}” is no time; write it as 12.5 or 1:30</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/clips.py" />
      <source>the clip is damaged, or was not copied to its end</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/formulas.py" />
      <source>the formula is too large to show</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/formulas.py" />
      <source>the formula is empty</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/formulas.py" />
      <source>a formula has at most {limit} characters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/formulas.py" />
      <source>a formula is at most {limit} levels deep</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/formulas.py" />
      <source>a formula cannot define commands</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/games/conquest.py" />
      <source>Conquest</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/games/escape.py" />
      <source>Escape</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/games/quiz.py" />
      <source>a game has {least} to {limit} teams</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/games/quiz.py" />
      <source>a quiz needs a pack, for its first round</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/games/quiz.py" />
      <source>Quiz</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/base.py" />
      <source>“{text}” is no answer to this question.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/choice.py" />
      <source>Choice</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/choice.py" />
      <source>a question has 2 to 6 options, not {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/choice.py" />
      <source>an option is empty</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/choice.py" />
      <source>the option “{option}” is there twice</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/choice.py" />
      <source>no option is marked as right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/choice.py" />
      <source>This question has only {letters}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/choice.py" />
      <source>the answer “{answer}” is not one of the options, nor its letter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/guess.py" />
      <source>Guess</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/guess.py" />
      <source>no right answer is given</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/guess.py" />
      <source>a question without options is a guess, but {error}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/number.py" />
      <source>Number</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/number.py" />
      <source>a tolerance is not negative</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/text.py" />
      <source>Text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/text.py" />
      <source>a worded answer has at most {limit} characters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/text.py" />
      <source>An answer has at most {limit} characters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>Yellow</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>Purple</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>Blue</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>a grid is from {least} to {most}, not {size}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>this row has {count} cells, and the first has {width}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>“{sign}” is none of {choices}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>this is a second start “{sign}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>{colour} has no start “{sign}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>there is no finish “{finish}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>{colour} cannot reach the finish</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/layout_checks.py" />
      <source>unequal distances: {each}</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/content/layout_checks.py" />
      <source>{n} obstacles can seal row {row}</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/content/layout_checks.py" />
      <source>{n} obstacles can seal any of the rows {low} to {high}</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/content/layout_checks.py" />
      <source>{n} obstacles can seal the finish at {cells}</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/content/layout_checks.py" />
      <source>{n} obstacles can seal the corridor at {cells}</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout_edits.py" />
      <source>My layout</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>a map needs two lands or more</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>two lands are named “{name}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>a land has no name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>“{name}” has no outline</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>the centre of “{name}” is off the map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>the label of “{name}” is off the map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>there is no land named “{name}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>“{name}” cannot border itself</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>a link's line is two points, each [x, y]</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>the border of “{one}” and “{other}” is both added and removed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>a ring is three or more points, written as “x,y x,y x,y”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/numbers.py" />
      <source>a number has at most {limit} digits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/numbers.py" />
      <source>“{text}” is not a number</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/numbers.py" />
      <source>“{answer}” can be read two ways: write {whole} or {decimal}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>answer “{was}” → “{now}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>text, was “{text}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>kind “{was}” → “{now}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>options keep their order</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>options are shuffled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>a new picture</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>no picture</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>new pictures for the options</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>no pictures for the options</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>a new picture for the reveal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>no picture for the reveal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>a new sound</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>no sound</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>a new video</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>no video</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>options</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>unit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>accepted spellings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>tolerance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>seconds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>the clip's start</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>the clip's end</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>note</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>tags</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>difficulty</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>source</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>{part} “{now}” added</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>{part} “{was}” removed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>{part} in another order</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/pictures.py" />
      <source>the picture is larger than the limit of {limit} MB</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/pictures.py" />
      <source>the picture has more than {limit} million pixels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/pictures.py" />
      <source>this is no PNG, JPEG, GIF, WebP or BMP picture</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/quantities.py" />
      <source>“{text}” divides by zero</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>the question has no text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>a question's own time is 1 to {limit} seconds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>there must be one picture for each option, or “""” in its place</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>a question has a sound or a video, not both</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>a clip's start and end lie within its first 24 hours</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>the clip must end after it starts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>the kind is {kinds}, not “{kind}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>a question of the kind “{kind}” has no options</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>a question of the kind “{kind}” needs options</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>the same question is there with another answer, {answer}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>this is the same as an earlier question, {text}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>this is nearly the same as an earlier question, {text}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>the formula {formula} is shown as typed: {why}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>a formula is shown as typed, because it has no {end} at its end</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>the question is too long for the board: {count} characters, where {limit} read well</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>the option {option} is too long for the board: {count} characters, where {limit} read well</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>the options {one} and {other} differ only in letter case or spaces</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>the question gives away its answer, {answer}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/series.py" />
      <source>This series takes {seats} to {limit} names, not {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/series.py" />
      <source>A player needs a name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/series.py" />
      <source>“{name}…” is longer than {limit} characters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/series.py" />
      <source>Two players are named “{name}”. Add an initial to tell them apart.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>there is no game “{game}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>a team needs a name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>a team's name has at most {limit} characters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>two teams are named “{name}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>a symbol is one of: {symbols}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>two teams have the symbol “{symbol}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>the map has too few lands for {count} castles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>the map has no land named “{castle}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>two teams have the castle “{land}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>Escape has 2 or 3 players</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>on this layout, {message}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/content/words.py" />
      <source>{others} or {last}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/division.py" />
      <source>Only a free land can be taken, and {land} is held.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/division.py" />
      <source>A team that borders a free land must take one of those, and {land} is not one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/expansion.py" />
      <source>Only a free land can be claimed, and {land} is held.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/expansion.py" />
      <source>Two teams cannot claim the same land in one turn, and {land} is claimed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/expansion.py" />
      <source>A claim must border the team's own lands, and {land} does not.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/record.py" />
      <source>two lands are named “{land}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/record.py" />
      <source>there is no land named “{castle}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/record.py" />
      <source>two teams have the same name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/record.py" />
      <source>two teams have the same castle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The game is over.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>A team that has won a land must take one: it cannot pass.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>A castle cannot be handed over, and {land} is one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>A land under claim or attack cannot be handed over, and {land} is.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>A team that is out cannot hold land.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>A play-off is only for the tied winners of a game that is over.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>Teams act in order: it is the turn of {next}, not {team}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The map has no land named “{land}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The game has no team named “{team}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The game is waiting for a claim.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The game is waiting for a team to take a land.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The game is waiting for an attack.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The game is waiting for the answers to a choice question.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The game is waiting for the answers to a guess.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/war.py" />
      <source>A free land cannot be attacked, and {land} is free.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/war.py" />
      <source>Only an enemy land can be attacked, and {land} is the team's own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/war.py" />
      <source>Castles are safe in this game, and {land} is one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/war.py" />
      <source>Attacks must be on different lands, and {land} is under attack.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/war.py" />
      <source>An attack must border the team's own lands, and {land} does not.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/withdrawal.py" />
      <source>A team that is out cannot be withdrawn.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/withdrawal.py" />
      <source>That team is withdrawn already.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/withdrawal.py" />
      <source>The last team in the game cannot be withdrawn.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/withdrawal.py" />
      <source>A team that is out cannot rejoin.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/withdrawal.py" />
      <source>Only a withdrawn team can rejoin.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/playtest.py" />
      <source>A playtest needs at least one game.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/playtest.py" />
      <source>This layout cannot be played: {message}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/record.py" />
      <source>This is no action of Escape. “do” is step, swap, place, shift, pass, draw or quiz; “to” and “from” are cells such as d4; and “right” is true or false.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/record.py" />
      <source>A quiz needs “right”: true or false.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/record.py" />
      <source>The board has no cell “{name}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/record.py" />
      <source>“{key}” is missing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>No question is being asked.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>The character moves first: a step or a swap.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>Yellow's first turn has a second step, and no obstacle.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>The character has moved: place, shift or pass.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>The question comes first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>There is no obstacle left in the supply: shift one, or pass.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>There is no obstacle on {cell} to shift.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>You may shift only your own obstacles.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>You must step or swap. Only a player with no step may pass.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>Nothing enters a wall, and {name} is one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>Tokens never share a cell, and {name} holds an obstacle.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>Tokens never share a cell, and {name} holds a character.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>A character moves one cell: {name} is out of reach.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>A character moves one cell, and not diagonally: {name} is out of reach.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>You may swap only with an obstacle of your own colour.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>In this game no obstacle may be put on the finish.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>A row holds at most {n} obstacles, and row {row} is full.</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/quiz/record.py" />
      <source>a round has at least one question</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/quiz/referee.py" />
      <source>There is no team “{team}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/records.py" />
      <source>This is no action of {game}: {error}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/scoring.py" />
      <source>A question needs a right answer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/scoring.py" />
      <source>A guess is a decimal number: {error}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/scoring.py" />
      <source>An answer is one letter, not “{text}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/engines/scoring.py" />
      <source>Only the teams that were asked may answer, and “{team}” was not.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>it holds more than the limit of {limit:,} files</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>it is damaged, or was not copied to its end</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>it unpacks to more than the limit of {limit} MB</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>it holds no “{name}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>“{name}” is larger than the limit of {limit} MB</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>it is protected by a password; save it without one</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>it is packed in an unusual way; zip it again as an ordinary zip</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>it is damaged: “{filename}” cannot be unpacked</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>and {count} more problems</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>{key}: expected text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>this is no {kind}: it should be keys with values</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>the format is “{found}”, not “gm-studio/{kind}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>the format's version is a whole number, not “{version}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>this {kind} is from a newer version of GM Studio</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>“{key}” is missing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>expected {wanted}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>expected {wanted}, got {found}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>keys with values</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>a list</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>a whole number</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>a number</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>true or false</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>nothing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>there is no key “{key}” here; did you mean “{near}”?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>there is no key “{key}” here; use {keys}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>it is read-only</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>it seems to be open in another program. Close it there, and try again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>{path}: cannot be read: {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>{path}: is larger than the limit of {limit} MB</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>{path}:{line}: this is not UTF-8 text; save it as UTF-8</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>{path}: cannot be written: {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/games/conquest.py" />
      <source>the library has no map “{map}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/games/escape.py" />
      <source>the library has no layout “{layout}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/games/escape.py" />
      <source>a game with a quiz_gate needs “packs”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/games/quiz.py" />
      <source>questions: expected “all”, or 1 to {limit}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/layout_file.py" />
      <source>column {number} of the grid: {message}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/map_file.py" />
      <source>picture: expected the picture itself, in base64; is it cut short?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/atlas.py" />
      <source>The atlas lacks {name}; install GM Studio again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/building.py" />
      <source>{title}: none of its areas is chosen as a land</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/building.py" />
      <source>{title}: it has {count:,} lands, over the limit of {limit:,}; choose some of them</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/features.py" />
      <source>it has too few points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/features.py" />
      <source>its coordinates are damaged</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/features.py" />
      <source>it has more than the limit of {limit:,} points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/features.py" />
      <source>it has more than the limit of {limit:,} shapes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/features.py" />
      <source>this TopoJSON file has no list of arcs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/features.py" />
      <source>the transform of this TopoJSON file is damaged</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/kml.py" />
      <source>it only links to a map elsewhere, which is not fetched; export the map itself</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/kml.py" />
      <source>Whole file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/kml.py" />
      <source>it is a link, which is not followed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/layers.py" />
      <source>one of {count} more</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/layers.py" />
      <source>there is no layer “{wanted}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/layers.py" />
      <source>the file has no layers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/layers.py" />
      <source>there is no field “{wanted}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/layers.py" />
      <source>the file has no fields</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/layers.py" />
      <source>choose {choices}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/nodes.py" />
      <source>this is not laid out as GeoJSON or TopoJSON: {error}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/nodes.py" />
      <source>the file ends too early; it may be only partly copied</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/nodes.py" />
      <source>the JSON is damaged at line {line}, column {column}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/nodes.py" />
      <source>it is nested more deeply than the limit of {limit} levels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/regions.py" />
      <source>none of its areas can be used ({name}: {fault})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/regions.py" />
      <source>it only repeats other lands</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/regions.py" />
      <source>shape {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/regions.py" />
      <source>it has points that are not on the globe</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/regions.py" />
      <source>its outline encloses nothing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/regions.py" />
      <source>it has no areas to make lands of; points and lines will not do</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/shapefiles.py" />
      <source>“{name}” is damaged</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/shapefiles.py" />
      <source>Shapefile</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/shapefiles.py" />
      <source>it has no areas</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/shapefiles.py" />
      <source>it is missing, so the lands have no names</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/shapefiles.py" />
      <source>it is damaged or belongs to another map, so the lands have no names</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/shapefiles.py" />
      <source>its encoding was guessed as {guess}; check the names</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/shapefiles.py" />
      <source>it cannot be applied, so the coordinates are taken as they are</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/__init__.py" />
      <source>no closed areas were found in the picture: each land needs an unbroken outline or a colour of its own</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/__init__.py" />
      <source>Picture</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/__init__.py" />
      <source>too small for a land</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/__init__.py" />
      <source>taken for a legend</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/opening.py" />
      <source>the picture is {width} × {height} pixels, and each side must be from {least} to {limit:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/opening.py" />
      <source>the picture is damaged or cut short</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/patches.py" />
      <source>the picture is blank</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/patches.py" />
      <source>the picture looks like a photo or a shaded map: lands can be found only in an outline map or one in flat colours</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/reading.py" />
      <source>points and lines make no lands</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/formats/maps/reading.py" />
      <source>{n} shapes</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/recognise.py" />
      <source>is larger than the limit of {limit} MB</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/recognise.py" />
      <source>this is only one part of a shapefile; zip the .shp together with the .dbf, .shx, .prj and .cpg beside it, and open the zip</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/recognise.py" />
      <source>this zip holds no shapefile (.shp) and no KML</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/recognise.py" />
      <source>this is not a map in GeoJSON, TopoJSON, KML, KMZ, SVG, PNG or JPEG, nor a shapefile</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/recognise.py" />
      <source>its KML unpacks to more than the limit of {limit} MB</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>its shapes are too tangled to be told apart</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>a shape with no name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>it cannot be repaired</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>SVG drawing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>none of its shapes can be used ({name}: {fault})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>it only holds a picture; open the picture itself, as PNG or JPEG</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>it has no areas, only lines or text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>Whole drawing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>Group {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>it lies off the page</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>text on the map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/document.py" />
      <source>it is XML, but not an SVG drawing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/document.py" />
      <source>it is compressed, and damaged</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/document.py" />
      <source>the drawing is larger than {limit} MB</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/drawing.py" />
      <source>its numbers make no shape</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/drawing.py" />
      <source>&lt;{tag}&gt;, element {element}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/drawing.py" />
      <source>it encloses no area</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/drawing.py" />
      <source>it has more than {limit:,} shapes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/drawing.py" />
      <source>its coordinates are out of range</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/drawing.py" />
      <source>its transform cannot be read</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/expansion.py" />
      <source>its copies of copies (“use”) make too large a drawing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/expansion.py" />
      <source>its copies (“use”) are nested more than {limit} levels deep</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/expansion.py" />
      <source>it has more than {limit:,} points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/filling.py" />
      <source>its outline is too tangled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/overlaps.py" />
      <source>over {limit:,} pairs of its shapes lie on one another</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/overlaps.py" />
      <source>other lands are painted over it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>taken for a line</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>hidden in the drawing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>taken for a marker</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>named like decoration</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>a copy of another shape</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>taken for a background</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>named like scenery</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>shown a second time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>nameless among named lands</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>taken for water</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>cut off by the page's edge</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/styles.py" />
      <source>its style sheet has too many rules for so many shapes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/xml_tree.py" />
      <source>the XML is broken ({cause})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/xml_tree.py" />
      <source>line {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/xml_tree.py" />
      <source>its XML is in an encoding that is not known</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/xml_tree.py" />
      <source>its XML is nested more than {limit} levels deep</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/xml_tree.py" />
      <source>its XML has more than {limit:,} elements</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/xml_tree.py" />
      <source>its XML entity “{name}” refers to something that is not read</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/xml_tree.py" />
      <source>its XML entity “{name}” could swell beyond any sensible size</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/own_file.py" />
      <source>this is no pack, map, layout or session of GM Studio</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/own_file.py" />
      <source>there is no file “{name}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/own_file.py" />
      <source>two packs have the id “{id}”; give each an “id:” of its own</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/own_file.py" />
      <source>the library has no pack “{name}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>this is a sound; put it under “sound:”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>two questions have the id “{id}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>a pack needs a list of questions under “questions:”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>a file holds at most {limit:,} questions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>“{key}” is ignored: it needs “version: {needed}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>“{key}” is ignored: it needs a sound or a video</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>“{key}” is ignored: it needs {kinds}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>there is no key “{key}” here; did you mean “options”?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_source.py" />
      <source>the pack holds no such file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_source.py" />
      <source>it holds more than one pack; zip each by itself</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_source.py" />
      <source>a picture must be within the pack's own folder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_source.py" />
      <source>the file may not be read</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_source.py" />
      <source>there is no such file beside the pack</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/collector.py" />
      <source>the option that is marked as right is empty</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/collector.py" />
      <source>all of its options are the same</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/collector.py" />
      <source>it has no options, and its answer is not a number</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>it is locked with a password; save a copy without one</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>Impress slides</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>Writer document</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>slide {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>table {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>a picture that is anchored to its page</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>paragraph {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>a line over its letters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>a drop-down list</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>an embedded object</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>the cropping of a picture, which is shown whole</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>a drawing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>a form field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/office_package.py" />
      <source>a picture that is not in the file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/paragraph_builder.py" />
      <source>it holds more than the limit of {limit:,} pictures, or {size} MB of them</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/paragraph_builder.py" />
      <source>a sign of a special font</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/paragraph_builder.py" />
      <source>an equation that cannot be shown</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/paragraph_builder.py" />
      <source>a picture that cannot be shown</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/paragraph_builder.py" />
      <source>a picture in EMF or WMF form</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>this PDF is damaged, or was not copied to its end</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>this PDF is a scan, or holds only pictures, with no text to read; use the file that it was made from, or type the questions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>PDF</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>it has more than the limit of {limit} pages</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>it has more than {limit:,} characters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>the look of a scanned page, whose text may be misread</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>a page without text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>slanted text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>a note or a form field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>a small picture within the line, perhaps a formula</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>page {page}, line {line}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>mathematics, which a PDF does not keep whole</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf_page.py" />
      <source>a page has more than {limit:,} characters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf_page.py" />
      <source>a page has more than {limit:,} objects, or they are over {depth} levels deep</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pptx.py" />
      <source>PowerPoint slides</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pptx.py" />
      <source>it is damaged: the slide is missing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pptx.py" />
      <source>a chart</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pptx.py" />
      <source>a sound or a film</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/slides.py" />
      <source>it has more than the limit of {limit:,} slides</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/text.py" />
      <source>a picture that is in another file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/word.py" />
      <source>it is damaged: its text is missing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/word.py" />
      <source>Word document</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/word.py" />
      <source>an embedded document</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/word.py" />
      <source>an equation of MathType or of Word's old editor</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/word.py" />
      <source>a field that Word works out, such as an old equation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/corrections.py" />
      <source>your choice</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/drafts.py" />
      <source>it has more than the limit of {limit:,} lines</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/drafts.py" />
      <source>marked as right in the file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/drafts.py" />
      <source>it is a short-answer question, with no options</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/drafts.py" />
      <source>the mark in “{answer}” may be for decimals or thousands</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Unicode (UTF-8)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Unicode (UTF-16)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Unicode (UTF-16, little-endian)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Unicode (UTF-16, big-endian)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Unicode (UTF-32)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Western European (Windows)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Western European (Mac)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Western European (DOS)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Central European (Windows)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Central European (ISO)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Central European (Mac)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Central European (DOS)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Cyrillic (Windows)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Russian (KOI8)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Ukrainian (KOI8)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Cyrillic (Mac)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Cyrillic (DOS)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Greek (Windows)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Greek (ISO)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Turkish (Windows)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Hebrew (Windows)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Arabic (Windows)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Baltic (Windows)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Vietnamese (Windows)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Thai (Windows)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Japanese (Shift JIS)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Japanese (EUC)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Simplified Chinese (GB)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Traditional Chinese (Big5)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Korean (Windows)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>“{encoding}” is not the name of a text encoding</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>this is not text, a spreadsheet or a document that holds questions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>The file does not say how its letters are stored; it was read as {name}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>GM Studio pack, one file with its pictures</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>GM Studio pack as text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>Excel spreadsheet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>CSV table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>Moodle GIFT</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>{path}: the name must end in {choices}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>{path}: the pack has no finished question to write</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>{n} unfinished questions</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>the pictures</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>the sounds and videos</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>description</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>authors</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>licence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>language</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>version</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>the pack's {parts}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>This file leaves out {parts}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>the pack is larger than the {limit} MB that can be read back; split it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>{path}: the clip of “{text}” is missing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>{path}: the picture of “{text}” is missing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>{folder}: cannot be written: {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/file_numbers.py" />
      <source>The file does not show whether the mark in {number} stands before decimals or thousands.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/file_numbers.py" />
      <source>Decimals follow a point: {number} is {value}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/file_numbers.py" />
      <source>Decimals follow a comma: {number} is {value}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>the file does not settle which option is right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>more than one option is marked as right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>no answer is marked as right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>one option is marked as right, and its answer names another</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>Nothing in the file says which option is right.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>An answer may be the right option's own text, or its place among the options.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>The file does not show whether its answers count the options from 0 or from 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>its answer “{answer}” may name one option or another</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>its answer “{answer}” names more than one option</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>its answer “{answer}” does not name one of its options</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>The answer is the right option's own text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>The answer is a letter, and A is the first option</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>The answer is a number, and 1 is the first option</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>The answer is a number, and 0 is the first option</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>The first option is always the right one</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>The last option is always the right one</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/markup.py" />
      <source>a drawing or an embedded page is left out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/markup.py" />
      <source>its table has become lines of text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/markup.py" />
      <source>its underlining is lost</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/markup.py" />
      <source>its struck text is left out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/markup.py" />
      <source>a formula could not be read</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/markup.py" />
      <source>of its languages, only the first is kept</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/markup.py" />
      <source>“{name}” is not in the file, or is of a kind that cannot be shown</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>only its first picture is kept</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>its options are pictures, or empty</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>Moodle takes any text for the star in its answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>its tolerance is not a number, and is left out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>it has several right numbers, and only the first is kept</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>it is an essay question, which has no right answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>it is a matching question, which the games cannot ask</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>it is only a text, with no answers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>it is a text with gaps to fill, which the games cannot ask</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/gift.py" />
      <source>its answers need one {{ before them and one }} after them</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/gift_writing.py" />
      <source>the questions' own seconds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/gift_writing.py" />
      <source>the form of fractions and percentages (they become decimals)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/gift_writing.py" />
      <source>the exact “-&gt;” of a worded answer (Moodle needs a star within it)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/xml_export.py" />
      <source>this XML is no question bank of Moodle; export it as “Moodle XML”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/xml_export.py" />
      <source>question {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/xml_export.py" />
      <source>the pictures in its options are left out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/xml_export.py" />
      <source>the games cannot ask Moodle's “{kind}” questions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/offers.py" />
      <source>wrong options from other answers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/offers.py" />
      <source>the file has too few other answers to make its wrong options of</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/own_pack.py" />
      <source>GM Studio pack</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/__init__.py" />
      <source>a text is longer than the limit of {limit:,} characters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/__init__.py" />
      <source>the file can be read in two ways, which give it different keys</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/answers_within.py" />
      <source>the answer that stands with it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/answers_within.py" />
      <source>the letter in its brackets</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>It may be two questions that ran together.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>its answer may be that of another question</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>One of its options may be missing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>its answer counts options, and one of them may be missing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>Its last option may be no option.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>It asks for several options, and only one is right.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>A number in one of its options may be a page's number.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>what tells its options apart could not be read</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>its answer may be the first of its options</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>its answer is a letter, and its options were not found</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>It has no text of its own, and took that of a line above.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>It may need the passage, table or picture that stands above it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>Left out: {what}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>One of its options is empty, and was left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>it has several answer lines, which may be its options</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>it has two answer lines</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>its answer line and the answer key differ</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>a further picture</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/flattening.py" />
      <source>the layout of a table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/key_sections.py" />
      <source>the file's answer key</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/labelled.py" />
      <source>its answer line</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/leftovers.py" />
      <source>its answer may go on in the line below</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>two of its options are marked, each in another way</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>your mark</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>one option is set differently, but most questions have no such mark</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>one option is red, and the file's right ones are green</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>A second option may be marked too.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>marked with {sign} in the document</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>bold in the document</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>italic in the document</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>underlined in the document</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>highlighted in the document</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>coloured in the document</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>set differently in the document</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/witnesses.py" />
      <source>the answer key has more or fewer entries than there are questions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/witnesses.py" />
      <source>the file calls its answer wrong</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/witnesses.py" />
      <source>its answer's letter and words do not name the same option</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/witnesses.py" />
      <source>the file's answers do not fit its questions in other places</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/witnesses.py" />
      <source>The key's numbers are not those of the questions.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/wording.py" />
      <source>the letter in its blank</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>The pasted text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>it is larger than the limit of {limit} MB</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>nothing in it looks like a question. Give each question a row of a spreadsheet, or type it with its options below it as “A) …” and “B) …”, and then a line such as “Answer: B”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this zip is no file of questions; if it holds such files, unpack it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>This GIFT document's pictures and objects are left out; it may need one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is an old Word document; save it as .docx, or copy the questions from it and paste them</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is an old PowerPoint presentation; save it as .pptx</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>it is empty</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a web page; copy the questions from it and paste them</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a drawing; export it as a PDF</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is an e-book; copy the questions from it and paste them</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a binary Excel workbook; save it as .xlsx</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a Keynote file; export it as .pptx</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a Pages or Numbers file; export it as .docx or .xlsx</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a Moodle backup; export its questions as Moodle XML</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a picture; to show it with a question, drop it on that question in the editor</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a Rich Text document; save it as .docx, or copy the questions from it and paste them</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a sound or a video; drop it on its question in the editor</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a database; if it is Anki's, export a deck from Anki as .apkg</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is an archive; unpack it, and import what it holds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/safe_xml.py" />
      <source>its XML declares entities, which are not read; export it again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki.py" />
      <source>card {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki.py" />
      <source>it is longer than the limit of {limit:,} characters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki.py" />
      <source>Anki draws this card with a script, so check its answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki.py" />
      <source>the card's gap</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki.py" />
      <source>the card's field “{name}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki.py" />
      <source>its back has several fields, and the first is the answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki.py" />
      <source>it hides a part of a picture, which the games cannot</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki_collection.py" />
      <source>this Anki deck cannot be read; in Anki, export it again with “Support older Anki versions” ticked, or as “Notes in Plain Text”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/asking.py" />
      <source>a clip that goes with its answer is left out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/asking.py" />
      <source>only its first picture and its first clip are kept</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/asking.py" />
      <source>one of its options cannot be shown</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/asking.py" />
      <source>What is this?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/asking.py" />
      <source>an option keeps one picture, and no clip</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/h5p.py" />
      <source>the games cannot ask “{kind}” questions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/h5p.py" />
      <source>its JSON is nested more than {limit} levels deep</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/h5p.py" />
      <source>H5P puts the right option first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/h5p.py" />
      <source>the back of the card</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/qti.py" />
      <source>this course package holds no quiz; export the quiz as QTI 1.2 or 2.1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/qti.py" />
      <source>its numbers change each time that it is asked</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/qti.py" />
      <source>it asks for several answers at once, which the games cannot</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/appearance.py" />
      <source>a cell's formula or picture could not be read</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/cells.py" />
      <source>a table has at most {limit} columns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/cells.py" />
      <source>row {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/cells.py" />
      <source>a table has at most {limit:,} rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/delimited.py" />
      <source>Tab-separated table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/extents.py" />
      <source>OpenDocument spreadsheet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/extents.py" />
      <source>this is a binary Excel workbook; save it as xlsx</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/extents.py" />
      <source>a sheet spans {height:,} rows and {width:,} columns, more than the limit of {limit:,} cells; look for a stray cell far from the questions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/guessing.py" />
      <source>Column {number} may name the right option, but no title says so.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/guessing.py" />
      <source>Column {number} may name the right option, or hold something else.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/guessing.py" />
      <source>Column {number} may name the right option, or be a level or a round.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/guessing.py" />
      <source>Column {number} or column {column} may name the right option.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/guessing.py" />
      <source>Column {number} may be the first option, or something else.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/kind_columns.py" />
      <source>the seconds are a whole number, not “{text}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/lone_answers.py" />
      <source>it has no answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/lone_answers.py" />
      <source>it holds only numbers, and no question</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/lone_answers.py" />
      <source>the answer in its row; exact, as it is worked out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/lone_answers.py" />
      <source>the mark in {answer} may be for decimals or thousands</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/row_pictures.py" />
      <source>it has more than one picture, and only the first is kept</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/row_pictures.py" />
      <source>its picture may belong to the next question</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/row_pictures.py" />
      <source>a drawing, chart or picture in its row could not be kept</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>the answer in its row</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>marked as right in its row</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>the column of right answers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>its letter in the answer column</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>its text in the answer column</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>its number in the answer column, counted from 1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>its number in the answer column, counted from 0</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>its place among the options, as you chose</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>“{name}” is only named in the file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>it has more cells than the other rows; a text with a separator in it needs quotes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>it is of a kind that has no right answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>the one cell in another style</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/sheets.py" />
      <source>there is nothing in it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/sheets.py" />
      <source>sheet {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/sheets.py" />
      <source>it has no sheet “{name}” with anything in it, only {names}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/sheets.py" />
      <source>it is hidden</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/sheets.py" />
      <source>it does not seem to hold questions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/workbook.py" />
      <source>Bold type, colours, powers, number formats and pictures cannot be read from an old xls file. If it has any, save it as xlsx and bring that in.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/workbook.py" />
      <source>the whole file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/workbook.py" />
      <source>it is protected by a password; save a copy without one</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/workbook.py" />
      <source>it is damaged, or is not an xlsx, xls or ods spreadsheet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/workbook.py" />
      <source>the sheet's formats and pictures could not be read</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/workbook.py" />
      <source>a sign could not be read</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>question {number}: a cell in Excel holds at most {limit:,} characters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/trivia_json.py" />
      <source>the JSON is broken ({cause})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/trivia_json.py" />
      <source>its options are not a list</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/trivia_qa.py" />
      <source>no line with ^ gives its answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/trivia_qa.py" />
      <source>more than one line with ^ gives its answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/trivia_qa.py" />
      <source>its answer “{answer}” is none of its options</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed/text.py" />
      <source>Typed questions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>A key has at most {limit:,} characters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>Answers: {given}. Open questions: {open}. Check that each has met its own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>No question has this number.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>Several questions have this number.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>The key has this number more than once.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>It has another key already, which stays.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>“{said}” may be an option or its place. Give its letter.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>It has no option “{said}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/worded_keys.py" />
      <source>nothing in the file shows that “{answer}” is its answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/worded_keys.py" />
      <source>most of the file's answers would be “{answer}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/worded_keys.py" />
      <source>its answer “{answer}” looks like a list of options</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/worded_keys.py" />
      <source>its answer “{answer}” names an option that was not read</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/worded_keys.py" />
      <source>“{answer}” does not look like an answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/record_file.py" />
      <source>{path}:1: the file is empty</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/record_file.py" />
      <source>{path}:{line}: {escape} is only half of a character</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/record_file.py" />
      <source>{place}: this is not valid JSON: {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/record_file.py" />
      <source>{path}: is nested too deeply to be a record</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/session_file.py" />
      <source>the language is a code such as en, de or pt-BR</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/session_file.py" />
      <source>game: expected {wanted}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>a file holds one document; remove the “---” above</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>text that starts with &amp; needs quotes around it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>nested deeper than the limit of {limit} levels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>text that starts with ! needs quotes around it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>text that starts with * needs quotes around it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>aliases repeat more than {limit} values</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>text that starts with [ or {{ needs quotes around it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>“{key}” is given twice; is a “-” missing?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>“&lt;&lt;” merges keys with values, such as “&lt;&lt;: *common”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>{path}:{line}: holds characters that are not text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>is a closing quote missing?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>check the indentation, and put quotes around text with a colon in it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>indent with spaces, not tabs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>put quotes around text that starts with a sign</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>close the bracket of line {line}, or quote its texts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>this is not valid YAML: {problem}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/geometry/adjacency.py" />
      <source>A land cannot border itself.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/coarsening.py" />
      <source>There are no lands to simplify.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/coarsening.py" />
      <source>The outlines are as simple as they can be.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/copying.py" />
      <source>There is no free ground on the sheet that is large enough for a copy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/cropping.py" />
      <source>That is too small to be the whole map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/cropping.py" />
      <source>That would leave no land. Drag around the part to keep.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/drawing.py" />
      <source>There are lands there already. Split one of them, or draw on free ground.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/grids.py" />
      <source>That is too small for so many lands.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/grids.py" />
      <source>There are lands there already. Draw the grid on free ground.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/grids.py" />
      <source>There are {names} names for {lands} lands. Add a row or a column.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/lands.py" />
      <source>A land needs at least three points that are not in a line.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/lands.py" />
      <source>A line needs two points or more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/lands.py" />
      <source>Draw the line right across a land, from one side to the other.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/lands.py" />
      <source>Choose two lands or more to merge.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/lands.py" />
      <source>There is no scenery there to make a land of.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/lands.py" />
      <source>“{name}” would lie on “{other}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/merging.py" />
      <source>That would leave only one land, and a map needs two.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/points.py" />
      <source>Borders meet at this point, so it can be moved but not removed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/points.py" />
      <source>There is no point of an outline there.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/points.py" />
      <source>“{name}” needs at least three points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/points.py" />
      <source>The outline of the scenery would cross itself.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/points.py" />
      <source>The outline of “{name}” would cross itself.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/points.py" />
      <source>“{name}” would run over “{other}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/reshaping.py" />
      <source>That is too small to be a land.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/reshaping.py" />
      <source>A map can have at most {limit:,} lands.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/reshaping.py" />
      <source>That would leave nothing of “{name}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/geometry/grouping.py" />
      <source>The map has {parts} parts that no border or link joins, so it needs that many lands.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/geometry/island.py" />
      <source>An island has from {least} to {limit} lands.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/geometry/map_checks.py" />
      <source>“{name}” has no name of its own yet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/geometry/map_checks.py" />
      <source>“{name}” has the same name as “{other}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/geometry/map_checks.py" />
      <source>{count} more</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/geometry/map_checks.py" />
      <source>{lands} are cut off from the rest; add a border or a sea link</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/map_checks.py" />
      <source>“{name}” overlaps “{other}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/geometry/map_checks.py" />
      <source>“{name}” is too small for a circle on a projector; merge it with a neighbour</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/logbook.py" />
      <source>Something went wrong ({kind}: {error}). The details are in {path}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/phones/commands.py" />
      <source>The game has moved on.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/phones/commands.py" />
      <source>There is no clock now.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/phones/commands.py" />
      <source>That answer was for another question.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/phones/hub.py" />
      <source>The address has changed: phones must join again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/phones/server.py" />
      <source>another program is using that port</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/phones/server.py" />
      <source>this computer does not have that address</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/phones/server.py" />
      <source>port {port}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/phones/server.py" />
      <source>Phones cannot be served at {place}: {cause}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/phones/server.py" />
      <source>The phones met an error ({cause}). Play can go on with paper.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/forecast/fit.py" />
      <source>A game needs at least one minute.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/forecast/fit_questions.py" />
      <source>Choose some right-or-wrong questions first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/forecast/pace.py" />
      <source>Teams are equally good and get {right}% right. Choosing a land takes {pick}, a question for all teams {choice}, and a guess {guess}.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/forecast/pace.py" />
      <source>{n} seconds</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/forecast/pace.py" />
      <source>This pace is assumed until you have played some games.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/forecast/pace.py" />
      <source>This pace comes from your last {n} games.</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>land</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>End this round</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>Open claims and attacks lapse.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>Claim</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>Take</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>Attack</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/opening.py" />
      <source>The library has no map “{map}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>A team may sit idle for {minutes} minutes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>Every team answers every question now.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>A fallen castle no longer puts its team out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>No guess is asked, since some are for two teams only.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>Fewer teams, or a clock for choosing, would help.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>Keep every team busy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>Every team has a castle of its own now.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>Place it anew</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>Let teams claim anywhere when boxed in</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>A boxed-in team may now claim any free land.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>The map is in separate parts. Join them in its editor, or teams may be stuck.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>{teams} have nothing to claim.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/chart.py" />
      <source>Steps left to the finish</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/chart.py" />
      <source>Turn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/chart.py" />
      <source>Dotted: walled in</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/dice.py" />
      <source>The colours are settled.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/dice.py" />
      <source>A die shows 1 to 6.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>cell</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>End the game as a draw</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Nobody wins. You can undo it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>The dice come first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Roll</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Place</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Step</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Nobody has come closer to the finish for {turns} turns.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/opening.py" />
      <source>The library has no layout “{layout}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>It needs a title.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>On {layout}, {problems}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>A series has at most {limit} cycles.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/trial.py" />
      <source>Trying {title}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/trial.py" />
      <source>Player</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/trial.py" />
      <source>Computer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>This step is not done yet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>This game cannot be shortened.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>Set the right answer first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>No question has been revealed yet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>A pack holds one right answer for such a question.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>Only the teams that were asked may answer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>Such an answer is entered, not marked.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The answer of {teams} is a near miss: mark it right or wrong.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>There is no question at that step now.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The questions have run out: add a pack, or ask one aloud.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/game.py" />
      <source>No team is choosing now.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/game.py" />
      <source>It is the computer's turn.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/game.py" />
      <source>No other question is left: add a pack, or ask one aloud.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/game.py" />
      <source>Play-off</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/game.py" />
      <source>A question can be changed only before its reveal.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/history.py" />
      <source>There is nothing to undo.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/history.py" />
      <source>There is nothing to redo.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/length.py" />
      <source>About {n} minutes, or {slow} if it runs slow</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Go on with the game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Start the game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Begin {round}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Show the question</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Ask a question aloud</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Move on</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>On to {round}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Show the final standings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Back to the editor</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Close the game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Play the video</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Play the sound</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Start the clock ({seconds} s)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Stop the clock</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Resume the clock</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Set the right answer</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Judge {n} near misses</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Reveal the answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/opening.py" />
      <source>The library has no game {id}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/opening.py" />
      <source>its set-up</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/opening.py" />
      <source>step {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/opening.py" />
      <source>game {id} is damaged at {place}: {error}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/opening.py" />
      <source>Every question of {title} is in this game already.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/question_preview.py" />
      <source>The room sees</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/question_preview.py" />
      <source>After the reveal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/host.py" />
      <source>Its other questions are left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/opening.py" />
      <source>This quiz has no questions. Choose a pack that has some.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/chart.py" />
      <source>Points over time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/chart.py" />
      <source>Question</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/report/class_results.py" />
      <source>{n} pupils</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/report/class_results.py" />
      <source>{n} games</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/class_results.py" />
      <source>{percent} right</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/report/class_results.py" />
      <source>{n} damaged games left out</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/findings.py" />
      <source>{right} of {asked} right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/findings.py" />
      <source>These questions have no tags. Tag them in the editor, and later games show them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/findings.py" />
      <source>(No tag)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>(Asked aloud)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>Missed by {misses} of {asked}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>{one} or {other}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>A guess counts as right within {percent}% of the answer, or {years} years of a date. No answer is a miss.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>No answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>(on paper)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>Right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>Wrong</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>Exact</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>Close</source>
      <comment>guess</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>Too high</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>Too low</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/revision.py" />
      <source>Revision: {title}, {day}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>No.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Date</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Title</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Questions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Answers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Share right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Games</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Tags over time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Tag</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Place</source>
      <comment>rank</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Team</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Asked</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Members</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Standings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Round</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Their answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Right answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Result</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Counts as right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Missed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Share missed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Favourite wrong answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Given by</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Tags</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Most missed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>By tag</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/report/summary.py" />
      <source>{n} questions</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/summary.py" />
      <source>Not finished</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/report/summary.py" />
      <source>Points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>All have found their teams</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>Show the board again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>Reveal without them</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>The game is paused.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>That question is not open for answers.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/runner.py" />
      <source>{n} teams</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>Nothing is entered for {missing}. Press again to reveal anyway.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>{n} right-or-wrong</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>{n} guesses</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>{n} guess questions</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>{n} right-or-wrong questions</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>{n} packs of this session are no longer in the library.</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>Play without</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>What was missing is left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>Only {have}, and a long game needs {need}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>No guess questions: you would have to ask your own, aloud.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>No right-or-wrong questions: you would have to ask your own, aloud.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>Fill up from the starter packs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>The starter packs take over when your own questions run out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/arrival.py" />
      <source>{title} (from file {number})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/backup_file.py" />
      <source>that name is another file's; end the name in .gmbackup</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/backup_file.py" />
      <source>cannot be read: {why}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/backup_file.py" />
      <source>this is no backup of GM Studio</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/backup_file.py" />
      <source>it unpacks to more than a backup may hold</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/backup_file.py" />
      <source>it may not have been copied to its end</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/backups.py" />
      <source>{when}, with {contents}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/bringing_back.py" />
      <source>{title}, as it was</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>The last good backup is from {backup}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>“gm-studio restore --last-good” sets the damaged file aside and restores it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>“gm-studio restore FILE” sets the damaged file aside and restores your own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>“gm-studio restore --afresh” sets it aside and starts a new library.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>Nothing has been changed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>another program is reading the library</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>it holds a damaged entry: {why}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>File › Restore, or “gm-studio restore”, offers the backups.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>it is empty or missing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/erasing.py" />
      <source>{done}, but may be left in the backup {trouble}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/erasing.py" />
      <source>{done}, but traces of its names may be left in {path} ({cause}). They go when the next game is deleted.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>the file is damaged ({detail})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>this file is from a newer version of GM Studio</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>It has not been changed. Update GM Studio to open it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>the library or its folder is read-only</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>the library's file is gone or replaced, and not yet put back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>another program has locked the library</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>some of its text is garbled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>parts of it are missing or unreadable</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>the disk is full</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>the disk is full, faulty or unplugged</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/games.py" />
      <source>The game is deleted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/guard.py" />
      <source>The library's file was deleted or moved while it was open. It has been written back, and nothing in it is lost.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/guard.py" />
      <source>Another program replaced the library's file while it was open. Your library has been written back, and nothing in it is lost. The other one is kept as {path}; File › Restore a backup can open it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/guard.py" />
      <source>it was overwritten just as it was opened</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/guard.py" />
      <source>another program keeps replacing it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/guard.py" />
      <source>its disk or share is not connected</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/storage/health.py" />
      <source>{n} packs</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/storage/health.py" />
      <source>{n} sessions</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/health.py" />
      <source>only its last changes are left</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/health.py" />
      <source>its end is missing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/health.py" />
      <source>it is no library of GM Studio</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/health.py" />
      <source>some of its tables are missing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/location.py" />
      <source>The library is in a folder that {client} syncs. That is safe if GM Studio is open on one computer at a time, and the sync has finished before you open it on the next.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/location.py" />
      <source>The library is on a network share. That is safe if GM Studio is open on one computer at a time. Keep a backup of your own on another disk.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/restoring.py" />
      <source>The damaged library is set aside in {path}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/restoring.py" />
      <source>The library that it replaced is among the automatic backups.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/restoring.py" />
      <source>the library is open in GM Studio or another program; close that first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/sessions.py" />
      <source>The session's map or layout is no longer in the library.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/sessions.py" />
      <source>With its pictures and clips, the session is larger than the {limit} MB that can be read back. Share its packs one by one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/storage/sessions.py" />
      <source>{title} (from a file)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/boards/board_widget.py" />
      <source>Board</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/amend_form.py" />
      <source>Correct the last question</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/amend_form.py" />
      <source>Correct it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/amend_form.py" />
      <source>Correct the pack too, for later games</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/amend_form.py" />
      <source>Later steps stay if they are still legal. A void question counts for nobody.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/amend_form.py" />
      <source>WHAT COUNTS AS RIGHT</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/amend_form.py" />
      <source>THE TEAMS' ANSWERS</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/amend_form.py" />
      <source>Void it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/clip_control.py" />
      <source>Pause clip</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/clip_control.py" />
      <source>Play clip</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/clip_control.py" />
      <source>Go on without the clip, or take another question: {why}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Undo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Redo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Blank</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Blank the board</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Hide answers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Pause</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Pause or resume the clock</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>+10 s</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Ten more seconds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Restart</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Restart the clock</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Stop</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Play or pause the clip</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Play the clip from its start</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Clips louder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Clips quieter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Full screen</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Picture or video full screen</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Hint</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Mark the move that the computer would make</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Other question</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Change what counts as right…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Correct the last question…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Add a pack…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Withdraw a team, or let it rejoin…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Hand a land to a team…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Finish by…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Set the time to finish by</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Shorten…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Shorten a game that is late</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Pause until next time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Board on the projector</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Board in a window, to share in a call</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Board window full screen</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Swap the screens</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Identify the screens</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Light theme</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Mute</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Phones</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Phones and the remote</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Join code on the board</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Who is in which team</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Keys</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Undo: {step}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Redo: {step}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Resume</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>{command}: not possible at this step.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Adjust a score or rename a team</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Rename a player</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/computer.py" />
      <source>Thinking…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/console.py" />
      <source>The game cannot be saved ({trouble}). Play on: saving is tried again every few seconds. Do not close the game while this warning stands.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/console.py" />
      <source>The room can see this screen, so answers stay hidden.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Apply</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>The room will read this</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Reason</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>The game is over. To change a score, first undo its last reveal.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Withdraw a team, or let it rejoin</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>A withdrawn team is skipped, is not asked and cannot win. Its open claim or attack lapses. Its lands stay, undefended. It can rejoin at any time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>{team} (withdrawn)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Let it rejoin</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Withdraw it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Hand a land to a team</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Hand over</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>free</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Nobody: the land becomes free</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Land</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>To</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>End it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Every pack in the library is in this game already.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Add a pack to this game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Add</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Pack</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>What counts as right?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>The present answer is hidden, and what you type here replaces it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>This game is corrected, but its pack no longer has the question.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entries.py" />
      <source>That is nearly the answer. Press R if it counts, or W if not.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entries.py" />
      <source>The other teams are on phones. To answer for one, mark it with ↑ or ↓.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entries.py" />
      <source>Every team has answered. To change one, mark it with ↑ or ↓.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entries.py" />
      <source>{team}: {why} Correct it, or press Esc.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entries.py" />
      <source>Erase</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entries.py" />
      <source>Next</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entry_rows.py" />
      <source>phone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entry_rows.py" />
      <source>The answer of {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entry_rows.py" />
      <source>nearly?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entry_rows.py" />
      <source>entered</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entry_rows.py" />
      <source>no answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>The game should then end at {sooner}, not {later}. You can undo this.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>Shorten the game?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>Shorten</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>If the game runs late, the console offers to shorten it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>When must the game be over?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>Finish by</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>No limit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>It is {now} now. Give a later time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>Expected finish {expected}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>Expected finish {expected}. You have until {due}.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>Expected finish {expected}, {n} minutes late.</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Paused</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The game is over</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Before play</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Choose a {place}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The game is saved at this step. Close it, and continue from Home next time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The board explains {round}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The guesses have run out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The questions have run out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Entered something wrong? Undo brings it back. Ctrl+Shift+K corrects it later too.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The board shows the standings until you close. The report is under Past games.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Space or Page Down presses the big button. Page Up undoes. F1 lists the keys.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The board shows who is in which team. Start when everyone has found theirs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Each team needs paper and a pen, or a phone once Phones are on. The board explains the rules as you go.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The board explains the rules next.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Time is up. The clock decides nothing: ask for their choice, or give more time.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>{n} more guesses</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>{n} more questions</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>No more guesses are left.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>No more questions are left.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Only {questions}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Add a pack, or ask aloud.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Ready to start</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>How to play</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Next question</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Read it out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Enter the answers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Revealed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>End of the round</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/key_editor.py" />
      <source>That is no answer to this question.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/key_editor.py" />
      <source>Type its letter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/key_editor.py" />
      <source>Put ; between accepted spellings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Space or Page Down</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>The big button</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Arrows, its name or number</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>0, then Enter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Pass</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>A number, then Enter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>The marked team's number</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>{first} to {last}, or –</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>The marked team's answer, or none</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>R or W</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Its words or number are right, or wrong</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>↑ and ↓</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Mark another team</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>A row's number</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Mark that row, when entering letters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Backspace</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Take back an answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Close</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Read the rules</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/media_panel.py" />
      <source>The question's pictures</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/media_panel.py" />
      <source>Volume</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/media_panel.py" />
      <source>Reveal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/media_panel.py" />
      <source>Video</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/media_panel.py" />
      <source>Sound</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/media_panel.py" />
      <source>Muted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/near_misses.py" />
      <source>Tick those that count. The others are wrong.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/near_misses.py" />
      <source>The answer is {key}. {how}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/near_misses.py" />
      <source>Which of these count?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/near_misses.py" />
      <source>All count</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones.py" />
      <source>Phones: {trouble} Play goes on with paper.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones.py" />
      <source>No phone has connected yet. It may be the firewall, isolated school Wi-Fi or mobile data, and a hotspot may help. Press Phones for more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones.py" />
      <source>Phones: {n}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Back to the game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Phones that have joined</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>No phone has joined yet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Remove this phone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Close the door: no new phone may join</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Start the clock and reveal by itself</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Turn phones off</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Turn phones on</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>No phone has connected yet. Why?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>If none can connect</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Teams can answer on phones that share this computer's network. They need no internet, app or account, and any team can stay on paper.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Teams join at {address}, code {code}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>{team}, phone {n}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>connected</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>away</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Who has joined</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Network</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/picker.py" />
      <source>Or type {number} and Enter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>The remote's code</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>Renew the code</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>The present remote stops working.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>Your remote</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>A remote is connected.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>Run the game from your own phone, and enter the paper teams' answers on it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>Show the remote's code</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>Whoever scans this code can see the answers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>If a projector mirrors this screen, unplug it or switch it off first. Whoever scans this code can see the answers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>No projector shows this: show the code</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>The room may see this screen, so the code stays hidden. Give the board a screen of its own (F6), or unplug the projector for a moment.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>Hide the code</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_controls.py" />
      <source>Mark each near miss right or wrong first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_controls.py" />
      <source>The game is over. Close it on the laptop.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/scores.py" />
      <source>Edit…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/scores.py" />
      <source>Rejoin</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/scores.py" />
      <source>{count} in hand</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/scores.py" />
      <source>Rename…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/scores.py" />
      <source>Let {team} rejoin</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/scores.py" />
      <source>Each step of the game will be listed here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/sound_control.py" />
      <source>Game sounds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/step_panel.py" />
      <source>Clock</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/stepper.py" />
      <source>The computer is thinking…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/stepper.py" />
      <source>Let the computer move</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/stepper.py" />
      <source>Page Down</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/stepper.py" />
      <source>Space</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/top_bar.py" />
      <source>Game  ▾</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/drawing/photos.py" />
      <source>the picture is damaged</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/autosave.py" />
      <source>Your changes are not saved yet. GM Studio keeps trying. {error}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/autosave.py" />
      <source>The last changes could not be saved. {error}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/autosave.py" />
      <source>Leave anyway?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/autosave.py" />
      <source>Leave and lose them</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/checker.py" />
      <source>Checking…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/checker.py" />
      <source>Not checked for problems</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>Details…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>Share…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>Change the details</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>Save</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>Save as…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>GM Studio file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>Writing {name}…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>Saved {name}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/canvas.py" />
      <source>The grid</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/canvas.py" />
      <source>Paint</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>About this layout</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Share this layout</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Try it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Wall</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Finish</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Empty</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Mirror</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Columns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Size</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Layouts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>To the finish</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Resize</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Change a house rule</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>No way</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>No start</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>{n} steps</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>It cannot be played yet: {message}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Drag to paint; the right button erases. Or use the arrows, with Space or Shift.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>{n} players</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Players in the playtest</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Games in the playtest</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Run</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Make it fair</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Tries other starts and walls. It may take some minutes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Playtest</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Playing…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Searching…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Trying other starts and walls. An edit ends the search.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Not yet: {message}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>The layout has changed. Run the playtest again to compare.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>The computer plays every seat, to show whether the layout is fair.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/share_bars.py" />
      <source>was {share}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/share_bars.py" />
      <source>Stalled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>No colour is clearly ahead.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>{first} has the advantage over {last}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>Wins in {games} games. A game takes about {usual:g} turns each; 1 in 20 takes over {long}.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>{n} points</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>It is fair already, and unchanged: the shares in {games} games lie within {gap}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>Made fair: {changes}. The shares in {games} fresh games lie within {gap}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>The closest stalled in {share} of its games.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>The closest had shares {gap} apart.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>Try a wider grid, or fewer obstacles.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>Search again, or try a longer way to the finish.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>Nothing fair was found in {n} other layouts, so yours is unchanged.</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>{colour} starts on {cell}</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>{n} walls are added</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>{n} walls are removed</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>From the atlas</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Country</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Type a country or a continent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Countries</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>The atlas has no country of that name. Try its first letters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Lands</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Language</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Fewer lands…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Cancel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Edit it first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>So many lands make a long game. Try Fewer lands.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Merging…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>{count} lands, merged</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>The names and the whole board are in {language}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>The names stay in {language}, whatever the board speaks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Made with Natural Earth; borders follow ISO 3166 and the UN.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Add a border</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Remove a border</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Widest gap that is still a border</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Find afresh</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Measures the gap again, and forgets your corrections</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>WIDEST GAP THAT IS STILL A BORDER</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>{n} borders</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>{n} sea links</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Click a land to change its borders</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>{land} has {n} neighbours</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Add…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Remove…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Change the gap</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Finding…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Find the borders</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>Draw a rectangle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>A grid of lands</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>Make the lands</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>One to a line, row by row. Leave it empty for A1, A2, B1 and so on.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>Names</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>Draw a grid</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>{n} lands were cropped away. Undo brings them back.</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>Crop</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/game_length.py" />
      <source> teams</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/game_length.py" />
      <source>Teams</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/game_length.py" />
      <source>A GAME TAKES</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/game_length.py" />
      <source>Simulating…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/game_length.py" />
      <source>There are too few lands for {count} castles.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/game_length.py" />
      <source>{minutes} min</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/game_length.py" />
      <source>{minutes} if it runs slow, with the original rules.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Choose lands</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Join</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Keep the picture as the background</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Leave the rest as background</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Left out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Make the map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Enter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>The lands that you have chosen and joined are not stored until the map is made.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Leave without making the map?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Leave</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Layer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Names from</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Choose lands by</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Only</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Far-off parts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>TITLE</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>A new map from this {kind}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Maps</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>clicks and loops</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>{n} lands, of at most {most}</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>{n} lands</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>all</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Only {wanted}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>All lands</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Read again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Reading…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>New map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Finding the borders…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Keep them in place</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Move them into insets</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Drop them</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Click a region to add or remove it. Drag a loop to keep only what is inside; Shift adds.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Click two regions to make one land of them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Short name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Shown where the full name does not fit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Value</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Suggest it for a castle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Make scenery</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>It is drawn, but not played on</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Delete</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Duplicate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Type its name, then Enter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Click a land</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Rename</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Change a land's short name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Change a land's value</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Suggest a castle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Suggest no castle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_tools.py" />
      <source>Make a land</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_tools.py" />
      <source>Move a land</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_tools.py" />
      <source>Move a circle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_tools.py" />
      <source>Move a name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_tools.py" />
      <source>Merge</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_tools.py" />
      <source>{one} and {other} are no longer neighbours.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_tools.py" />
      <source>{one} and {other} are now neighbours.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_controls.py" />
      <source>Merges neighbours, down to as many lands as you want</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/maps/merge_controls.py" />
      <source>Merge to {n} lands</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_controls.py" />
      <source>{count} lands are now {name}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>Fewer lands</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>Nothing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>Join lands with the same</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>Point at a land to see what it is made of.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>and {count} more</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>Neighbours merge into lands of like size. Fewer lands make a shorter game.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>FIRST JOIN LANDS WITH THE SAME</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>of {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>LANDS</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>name, less North or South</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>About this map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>Share this map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>Play</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>As the room sees it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>Simplify</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>Fewer points in every outline, with no gaps opened</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>Draw the first land on the sheet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>The board at the start of a game for four teams.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>castle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>No borders</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>From {before} points to {after}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/region_picker.py" />
      <source>Add or remove a land</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/region_picker.py" />
      <source>Join two regions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/region_picker.py" />
      <source>Lasso</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/shape_tools.py" />
      <source>Move a point</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/shape_tools.py" />
      <source>Remove a point</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/shape_tools.py" />
      <source>Draw a land</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/shape_tools.py" />
      <source>Split a land</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Select</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Click a land, then drag its circle or its name. Shift and a drag moves the land. A double click on scenery makes it a land. Shift and clicks select several, and M merges them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Points</source>
      <comment>tool</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Drag a point, or an edge to make one. Neighbours follow. A double click removes a point.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Draw</source>
      <comment>tool</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Drag around a new land, or click its corners and press Enter. It stops at its neighbours' borders. Shift keeps a line straight.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Rectangle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Drag from corner to corner. It lines up with its neighbours, and stops at their borders. Shift makes a square.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Grid</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Drag over the place for rows and columns of lands, such as a classroom's desks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Drag around the part of the map to keep. Enter trims the sheet to its lands.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Split</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Drag a line across a land, or click along it and press Enter. Shift keeps it straight.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Click the land that keeps its name, and then the one that joins it. Or select several with Shift and clicks, and press M.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Borders</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Click two lands to add or remove their border. Dashed lines cross the sea.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Picture to trace</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Choose a picture…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Show it on the board too</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Remove the picture</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Pictures ({patterns})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>A picture to trace</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Show the picture on the board</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Keep the picture off the board</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Add a picture</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>The room sees the picture behind the lands.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Draw over the picture. Only you see it: it is not on the board.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/viewport.py" />
      <source>Map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/viewport.py" />
      <source>Zoom out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/viewport.py" />
      <source>Zoom in</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/viewport.py" />
      <source>Fit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/viewport.py" />
      <source>Fit the whole map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/problem_list.py" />
      <source>Check now</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/problem_list.py" />
      <source>Problems</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/problem_list.py" />
      <source>{n} problems</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/problem_list.py" />
      <source>✓ No problems</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Tag…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Move…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Copy…</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Deleted {n} questions. Undo takes that back.</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Delete {n} questions</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Tag {n} questions</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>With commas between</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Remove</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>As it is</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>None</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Add tags</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Remove tags</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Difficulty</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Move</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Move {n} questions</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Copy</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Copy {n} questions</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Moved {n} questions to {pack}.</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Copied {n} questions to {pack}.</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>Play</source>
      <comment>clip</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>Start</source>
      <comment>clip</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>End</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>its end</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>from</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>to</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>the clip is over by {time}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>the end must come after the start</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>In questions, options, worded answers, units, notes and sources.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Find and replace</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Find</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>This pack</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>The whole library</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Match the case</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Whole words only</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Replace with</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>In</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Type what to find.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>{n} questions stay as they are: each would lose its text, its answer or an option.</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>There is no “{words}” to replace.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>{places} in {questions}</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>{n} places</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Replace “{old}” with “{new}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Replace</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Replaced {count}. Undo takes that back.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Ctrl+K goes to the next kind</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>True/false</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>It is true</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>It is false</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Media</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>You can also drop a picture, a sound or a video here</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>The question</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source> s</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Usual time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Seconds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>This question's own seconds, in place of the session's</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Note</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>A note for after the reveal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Tags, with commas between</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Source</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Keep the order</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Otherwise each game shuffles the options</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Type between the braces. Tab goes on.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Enter goes to the next field, and then to the next question.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/formula_bar.py" />
      <source>Power</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/formula_bar.py" />
      <source>Index</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/formula_bar.py" />
      <source>Fraction</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/formula_bar.py" />
      <source>Root</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/formula_bar.py" />
      <source>Symbols</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/formula_bar.py" />
      <source>As formula: Ctrl+M</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/formula_bar.py" />
      <source>Make it a formula</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>The clipboard</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>{name} was not added: you had left its question.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>Reading {name}…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>Choose the question that {name} is for first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>A picture…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>Remove the clip</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>A sound or video…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>A picture for the reveal…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>Remove the reveal's picture</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>A picture for option {letter}…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>Remove option {letter}'s picture</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>Sound and video ({patterns})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>Add a sound or video</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_choice.py" />
      <source>A pack needs a title.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_choice.py" />
      <source>A new pack</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_choice.py" />
      <source>Title of the new pack</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_choice.py" />
      <source>Its title</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_edits.py" />
      <source>New pack {title}</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/pack_edits.py" />
      <source>Saving {n} questions…</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_edits.py" />
      <source>The change could not be saved. {error}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_list.py" />
      <source>Packs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_list.py" />
      <source>All questions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_problems.py" />
      <source>(no text)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_problems.py" />
      <source>no font on this computer has {characters}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>{selected} of {listed} selected</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Type the first question, paste some rows, or drop a file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>{title} is in the bin. Undo brings it back.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Delete {title}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Import</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>From a file…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>From the clipboard</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Save a blank spreadsheet to fill in…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Play this pack</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>New pack</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Title and details…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Find and replace…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Earlier versions…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Delete this pack</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>New question</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/question_pane.py" />
      <source>Edit a question</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/reordering.py" />
      <source>Open a pack to change the order of its questions.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>Make it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>Rivers of Europe, for example</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>About this pack</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>Colleagues can edit a GM Studio pack and send it back; their changes merge with yours.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>Share this pack</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>File</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>Saved {name}. Fill it in, and drop it on this window.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>The language is a code such as en, de or pt-BR.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>Details of {title}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/thumbnails.py" />
      <source>Its picture. Media removes it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>Description</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>Authors</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>Licence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>CC-BY-4.0, for example</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>Where it comes from</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>A code such as en, de or pt-BR</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>Version</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>1, for example</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>All rights reserved</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/undo.py" />
      <source>Drop the unsaved changes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>MINUTES</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>QUESTIONS</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>GUESSES</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>LONGEST WAIT</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source> min</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>Minutes for the game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>Fair castles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>Fit to my questions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>A typical game takes {typical} minutes, and you have {limit}.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>Fit to {n} minutes</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>{minutes} if it runs slow</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>need {need}, have {have}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>up to {minutes} min</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>From {n} simulated games.</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Circles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/picker.py" />
      <source>Lands that can be chosen</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/picker.py" />
      <source>Click a land, use the arrow keys, or type its number or name. Enter chooses.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/picker.py" />
      <source>{name} cannot be chosen</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/picker.py" />
      <source>{verb} a land</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/picker.py" />
      <source>{verb} {land}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/picker.py" />
      <source>No land is called or numbered “{typed}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Clocks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Choosing a land</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>House rules</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>With nothing at stake</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>A team watches</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Answers for a mark</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Guesses</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Are asked</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>None are asked</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Who starts a turn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>The next team</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>The same team</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Lowest score</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Expansion turns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>A boxed-in team</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Is skipped</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Claims anywhere</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Tied guesses</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Guess again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>All take a land</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>A guess wins</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>One land</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Two; second gets one</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>War turns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Questions in all</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Attacks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>One duel at a time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>All on one question</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Castles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Can be besieged</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Are safe</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Fall with all lands</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Circles on a castle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Original rules</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Whole class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Presets</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Guesses and duels. Best for up to four teams.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Every team answers every question.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Your own mix of rules.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>From the atlas…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>Rules and clocks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>Set up Conquest</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>This session's map has been deleted, so another is chosen.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>Reading past games…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>The library has no map. Make one from Home.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>Each castle shows its chance. Click a land to put {team} there.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>Trying it in simulated games…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>Nothing fits, so this is the shortest game.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>About {minutes}, with {expansion} of Expansion and {war} of War.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>{n} minutes</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>{n} turns</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>All attack on one question.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>A guess wins one land.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>The best guess wins two lands, and the second one.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>The game asks {n} right-or-wrong questions, in about {minutes}.</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>No guess is asked.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>No even start was found. At best, the chances run from {low} to {high}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>Confirmed on fresh games: the chances run from {low} to {high}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Triangle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Square</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Diamond</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Star</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Cross</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Heart</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Moon</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Ring</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Symbol of team {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Name of team {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Castle of team {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>teams</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Castles far apart</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Auto: {land}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Automatic</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>{n} pupils…</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Class list…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/length_label.py" />
      <source>From games between computer players, at an assumed pace.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>OR ENTER A REAL DIE</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>The die shows {typed}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Roll the die</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Choose a cell</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Shift {source} to {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Pick up {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Place on {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Swap with {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Step to {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Space rolls on the board. For a real die, type its number and Enter.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Now choose where it goes. Esc puts it down again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Click a cell, use the arrow keys, or type it, as in d4. Enter chooses.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>To shift an obstacle, choose it first, or drag it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>The board has no cell “{typed}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Computer: {level}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>A person</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Name of player {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Who plays as player {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Draw pupils</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Nobody is drawn again until all have had a turn.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>players</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Roll dice for the colours</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Players</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Player {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Obstacles each</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Most in a row</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Steps</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Diagonal too</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Straight only</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>A player shifts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Own obstacles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Any obstacle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>The finish</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Can be blocked</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Stays free</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Turns each</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>An answer earns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>No questions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>The obstacle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>The whole turn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>A question is for</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>The player at it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>All, for the report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Each turn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>A question</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/setup_page.py" />
      <source>Layout</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/setup_page.py" />
      <source>Set up Escape</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/setup_page.py" />
      <source>This session's layout has been deleted, so another is chosen.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/setup_page.py" />
      <source>Use {title}, which is balanced for three</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/setup_page.py" />
      <source>The library has no layout. Make one from Home.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/quiz/cover.py" />
      <source>{n} ROUNDS</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/paper.py" />
      <source>Answer sheets</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Rounds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Tick a pack for each round.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Earlier</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Later</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>All</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>As in the pack</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Shuffled, fresh ones first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>No clock</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>A rough figure, from the clocks and the number of teams.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Questions a round</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Their order</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Clock for a question</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Clock for a guess</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Set up Quiz</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>{pack} has no such questions, so its round is left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>A round has at most {most} questions, and {pack} has more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>{asked} of its {count} questions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/teams.py" />
      <source>Number of teams</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/teams.py" />
      <source>Single players</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/teams.py" />
      <source>Who plays</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/teams.py" />
      <source>A quiz has {least} to {most} players, and this list has {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/card_editor.py" />
      <source>Option {letter}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/card_editor.py" />
      <source>Add an option</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/card_editor.py" />
      <source>Done</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/card_editor.py" />
      <source>An empty option is removed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>The document</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>Lets no line like it follow (L)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>This is</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>{count} more changed. Only this line</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>left out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>question</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>option</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>a question</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>an option</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>the answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>more of the line above</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Import {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Import from the clipboard</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Reading from the clipboard…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>My questions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Open {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Comparing…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Your last changes must be saved first. {error}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Merge into {title}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Taken into the library: {titles}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Saving…</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>{n} questions stored in {pack}.</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Preparing…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>Answer key</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>1-B 2-C 3-A, or BCA, or one answer on each line</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>What the key would set</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>Type or paste the key above, and check it here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>Back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>Sets these keys</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>{n} answers do not fit.</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>Set {n} keys</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>as it is already</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Answer key…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Type or paste the keys of all open questions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Take it in and edit it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Not so?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Takes those keys away, so that you can set them</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Kind of the numbers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Duplicates</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Into</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Go to the next one</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Cancel throws your corrections away.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>{count} left out</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>{n} duplicates</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>{count} ready</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>{n} need a look</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Choose above first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Nothing to import</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Import {n} questions</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>Is it “{answer}”? Then press Enter. If not, type the answer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>Click the right one, or press its letter.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>Type the answer, and press Enter.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>Preview</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>No question was understood.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>duplicate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>duplicate of one with ✓ {answer}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>with a video</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>with a sound</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>Left out. Bring it back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>Leave out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>Edit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>{cause} Click each right option below, or else choose here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>as found</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Right answer is</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>headings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>First row is</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Sheet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>3.14 and 10,000</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>3,14 and 10.000</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Numbers are written</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Encoding</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Column {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>version {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Not used</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Option</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Right option</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Unit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Id</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>its text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>a letter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>a number from 1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>a number from 0</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>the first option</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>the last option</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>{n} {kind} questions</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>The key of {n} questions: {evidence}.</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Mark one line, and the lines like it follow.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>What is still open comes in as a draft.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Make choices of the {n} questions with a worded answer, with wrong options from the others</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Make guesses of the {n} choices whose answer is a number</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Skip them</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Keep both</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Numbers as found</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Numbers as guesses</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Numbers as exact</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/choice/entry.py" />
      <source>Type A to {last} for the marked team, or – for no answer. Backspace goes back.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/choice/entry.py" />
      <source>Ask a question of your own, with options A to D.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/choice/form.py" />
      <source>Mark {letter} as the right answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/choice/form.py" />
      <source>{letter} is right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/choice/form.py" />
      <source>A wrong answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/choice/form.py" />
      <source>The right answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/entry_style.py" />
      <source>Type each answer and press Enter. Enter on an empty field is no answer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/entry_style.py" />
      <source>not a number</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/entry_style.py" />
      <source>Ask a question of your own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/guess/entry.py" />
      <source>Type each guess and press Enter. Enter on an empty field is no answer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/guess/entry.py" />
      <source>Ask a question of your own, with a number for its answer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/guess/form.py" />
      <source>The right number</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/guess/form.py" />
      <source>Read as {number}. The closest team wins.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/guess/form.py" />
      <source>The closest team wins.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number/entry.py" />
      <source>Type each answer and press Enter: 78.5, 3/4, 1 1/2, 3 x 10^8 or 37.5%. Or press R for right, W for wrong.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number/form.py" />
      <source>Tolerance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number/form.py" />
      <source>Tolerance: 0.1 or 2%. Empty for none</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number/form.py" />
      <source>78.5, 3/4, 3 x 10^8, 37.5%</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number/form.py" />
      <source>Every team with the right number scores.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number/form.py" />
      <source>Read as {number}. Only that value is right, in any form.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number/form.py" />
      <source>Read as {number}. Right from {low} to {high}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number_form.py" />
      <source>Unit: km, year…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/text/entry.py" />
      <source>R for right, W for wrong, – for no answer. Or press Enter to type their words.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/text/entry.py" />
      <source>too long</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/text/form.py" />
      <source>Also accepted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/text/form.py" />
      <source>Other spellings, with semicolons between</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/text/form.py" />
      <source>Case and accents do not matter. You decide a near miss.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/kinds/text/form.py" />
      <source>{n} other spellings.</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Manual</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Search</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Search the manual</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Enter goes to the next match</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Contents</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>No page has those words. Try fewer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>‹  Back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Free software, under the MIT licence. It makes no network connection.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Conquest follows a rule sheet by Anikó Bokorné Kovács, and Escape a game by Ziye (Ethan) Zhang.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>The maps are drawn from Natural Earth and US Census Bureau data. The typeface is Inter, by Rasmus Andersson. It is built with Qt.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>The starter questions and the translations are model-made.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Your library is in {folder}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>GM Studio {version}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/reader.py" />
      <source>Page of the manual</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/navigation/undo_notice.py" />
      <source>Dismiss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Team {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Its pupils, sessions and results stay with it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Rename {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Give the class a name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>There is a class {name} already. Rename that one first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Renaming the class…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>The old name is replaced</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>The whole class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>From the library and its automatic backups. This cannot be undone.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Forget a pupil of {name}, or the class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Forget</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Whom</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>The class, its pupils and its {n} games are deleted. Its sessions stay.</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>{n} games have a player or a team of that name, and are deleted.</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>The name leaves the class, its sessions and its games.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>The results stay.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>The pupil is forgotten</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>The class is forgotten</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Erasing the names…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_page.py" />
      <source>Pupils…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_page.py" />
      <source>Forget…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_page.py" />
      <source>This class has played no game yet. Choose it in a set-up.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_page.py" />
      <source>Enter opens a report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_page.py" />
      <source>No question has been asked yet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>Save as PDF…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>Save for Excel…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>Make a revision pack</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>Open the revision pack</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>share right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>Nobody missed a question from a pack.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>{count} missed by more than half</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>{answer} ({count}×)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>Answer: {answer}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>Favourite wrong: {answer}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Search by title, class or winner</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Past games</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Delete…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Save record…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Continue</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Replay</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Home</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>No game matches the search.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Every game that you play is kept here, with its report and its replay.
To play the first, go Home and press Play.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Reopen</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/replay_page.py" />
      <source>Next  ›</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/replay_page.py" />
      <source>Replay of {title}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/replay_page.py" />
      <source>← → or a clicker: a step  ·  ↑ ↓: a round</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/replay_page.py" />
      <source>Step {at} of {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/report_page.py" />
      <source>The class's results</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/report_page.py" />
      <source>This team was asked nothing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/report_page.py" />
      <source>Each team's answers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/report_pdf.py" />
      <source>First and last game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/report_pdf.py" />
      <source>{some} of {all}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/report_pdf.py" />
      <source>Favourite wrong</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/report_pdf.py" />
      <source>The answers of {team}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Reading the class's games…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Excel workbook</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Reading the game…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Saved as {path}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Game record</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Saving {name}…</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>The new pack “{title}” has {n} questions.</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Deleting the game…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Its names and answers are erased, and its questions count as not yet played. A class keeps its pupils. This cannot be undone.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Delete the game “{title}”?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/network.py" />
      <source>This computer is on no network. Join the Wi-Fi, or a phone's hotspot.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/network.py" />
      <source>Address</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/network.py" />
      <source>This computer's address</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/network.py" />
      <source>Firewall: allow GM Studio, or Python, to accept connections on this network.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/network.py" />
      <source>Mobile data: a phone must be on this computer's Wi-Fi. Switch its mobile data off.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/network.py" />
      <source>School Wi-Fi often isolates devices from each other, and no setting here helps.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/network.py" />
      <source>A hotspot gets round that: start one on a phone, and put this computer and all on it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/trial_form.py" />
      <source>Put a phone on the Wi-Fi that the teams will use, and scan this with its camera.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/trial_form.py" />
      <source>Test a phone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/trial_form.py" />
      <source>The code to scan</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/trial_form.py" />
      <source>Or open {link}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/trial_form.py" />
      <source>It works: a phone has reached this computer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/trial_form.py" />
      <source>No phone has connected yet. These are the usual causes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/trial_form.py" />
      <source>Waiting for a phone…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/devices.py" />
      <source>The printer did not take the pages. Save a PDF, and print that.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/kit.py" />
      <source>There is nothing to print: this session uses none of those parts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/page_list.py" />
      <source>Pages</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Paper kit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Tokens</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Letter cards</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Answer slips</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Rule sheet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Questions and answers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Pictures for the teams</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Score sheet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>US Letter</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Poster of up to {n} sheets</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>One page</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Print…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Dealing the questions…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Paper</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Size of the board</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Tables, each with its own set</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Parts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Drawing the pages…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Tick the parts to print.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>The first {shown} of {count} pages.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>{n} pages. Double-click one to look closer.</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Saved as {name}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Printing…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Sent to the printer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>{width} × {height} cm, with pieces of {piece} mm.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/board_window.py" />
      <source>GM Studio board</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/desktop.py" />
      <source>Screen</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/placement.py" />
      <source>Board hidden</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/placement.py" />
      <source>One screen</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/placement.py" />
      <source>Projector: {screen}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/placement.py" />
      <source>Board in a window</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/projection.py" />
      <source>Show it on the projector</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/projection.py" />
      <source>Show it in a window</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/projection.py" />
      <source>That window full screen</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/projection.py" />
      <source>Blanked</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/runtime/background.py" />
      <source>The library is being changed. Try again when that is done.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/runtime/background.py" />
      <source>…and {count} more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/runtime/clips.py" />
      <source>the clip is damaged, or is coded in a way that cannot be played here</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/runtime/clips.py" />
      <source>the clip ends before the start that is set for it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/automatic_backups.py" />
      <source>Backing up…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/automatic_backups.py" />
      <source>No automatic backup could be made. {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>The last good backup is from {backup}. What was changed after that is not in it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>A restore or a fresh start sets the damaged file aside, and keeps it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>“{name}” is from {backup}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Restore this backup?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Restore</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Restore a backup</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Automatic backup</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Choose a backup file…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>A part of it cannot be read, so it is no longer backed up.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>To export recent packs first, choose “Not now”, and then restore from the File menu.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Restore this backup</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>The library is damaged</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Not now</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Start afresh</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>OK</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>It replaces the whole library and the settings. Both are backed up first, so you can go back.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/guard_notices.py" />
      <source>The library's file is gone or replaced, and cannot be written back ({cause}). This is tried again every second. Before you quit, keep the library with File › Back up everything.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/guard_notices.py" />
      <source>The library cannot be written back to its folder ({cause}). Unless you have backed it up, it may be lost.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/guard_notices.py" />
      <source>Quit without the library?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/guard_notices.py" />
      <source>Quit anyway</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/guard_notices.py" />
      <source>Back up everything…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Opening the library…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>There is no open library to back up.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Backups</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Checking the backup…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Looking for backups…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Backups ({names})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Restored the backup from {backup}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Restoring…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Making a new library…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>This library is temporary: what you change is lost when GM Studio closes, unless you back it up from the File menu.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>Another backup…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>A temporary library lets you play now, but is gone when you quit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>Try again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>Use a temporary library</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>Quit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>The library is from a newer version</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>Nothing is lost. Allow changes to the folder named below, and try again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>The library cannot be changed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>Nothing has been changed. The cause is named below; mend it, and try again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>The library cannot be opened</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>Type or paste up to {most} names, one to a line. Ctrl+Enter makes the schedule.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>A new series</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>Make the schedule</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>Club series</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>In each game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>Details</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>A game that has begun keeps its layout.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>Adjust a score or rename a player</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>Edit {name}</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>{n} names</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>{names} names: {games} in {rounds}, {each} for each player</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>{n} rounds</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>The library has no layout. Draw one first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>Series</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>In a series, a club plays Escape with everyone meeting everyone, on the big screen or on paper boards.
Press New series…, and paste their names.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>New series…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>Open</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>Its schedule, tally and log go with it. This cannot be undone.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>Delete “{title}”?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>Leading: {names}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>Won by: {names}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>Won</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>Draw</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>Clear</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>From a paper board, press the result.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>{name} won</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>PLAYED</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>Go to the next game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>Add a cycle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>BEGUN</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>Continue on the board</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>NEXT</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>LATER</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>Play on the board</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>{state}  ·  ROUND {round}  ·  GAME {game}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/page.py" />
      <source>‹  Series</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/page.py" />
      <source>Schedule</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/page.py" />
      <source>LOG</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/page.py" />
      <source>Round {round}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/page.py" />
      <source>Begun</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/page.py" />
      <source>{points:+} for {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/routes.py" />
      <source>A game on the board</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/routes.py" />
      <source>This series' layout is gone. Choose another under Details…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/tally.py" />
      <source>Points with a reason, or a new name (Ctrl+E)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/tally.py" />
      <source>TALLY  ·  A WIN IS {win}, A DRAW {draw}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/tally.py" />
      <source>Wins</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/tally.py" />
      <source>Draws</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/tally.py" />
      <source>Each result will be listed here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Paste a name on each line. Tick who is absent today, or press Space.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Drag a pupil to another team, or press Shift+← or Shift+→.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Use these teams</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Use these names</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>The class and its pupils</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Name it, to keep it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Class list</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Shuffle again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Even out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>{here} here, {absent} absent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>A team has nobody who is here. Even them out, or have fewer teams.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>A class list has at most {most} names.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_picker.py" />
      <source>Brings its pupils. Questions that it has played least recently come first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_picker.py" />
      <source>7b, for example</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_picker.py" />
      <source>{name} has other pupils already. Give this class another name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/count_buttons.py" />
      <source>{count} {things}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>A title, to save it by</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Of the board and the paper kit. It also decides what 10.000 means.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Undo that</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Teams answer on their phones. Any team can stay on paper.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Test a phone…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Save as a copy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Paper kit…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Play this pack as</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>These are not the pupils that {name} has in your library.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Bring its pupils</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>The pupils are those of {name}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>English, with 3,14 for 3.14</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Hand-pick questions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>All packs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Picked questions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Choices and guesses are each asked in the order of this list.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Add  →</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Up</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Down</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Use these</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Use the questions that you picked?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Discard the changes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Picked: {questions}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/questions.py" />
      <source>Any tag</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/questions.py" />
      <source>Any difficulty</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/questions.py" />
      <source>Then the starter packs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/questions.py" />
      <source>They are dealt only when your own questions have run out.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/setup/questions.py" />
      <source>{n} hand-picked come first…</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/questions.py" />
      <source>Hand-pick questions…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>The file holds the title “{title}”, the rules, the board and the questions, with their credits. It never holds past games or results.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>Share this session</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>Include the class and the pupils' names</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>Include the teams' names</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>Stays on this computer: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>Goes into the file: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>the class {name}</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>{n} pupils' names ({names})</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/team_board.py" />
      <source>{name}, absent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/arrivals.py" />
      <source>Open a question first, and drop the clip on that.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/arrivals.py" />
      <source>That is a web address. Save the file first, and drop that.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/arrivals.py" />
      <source>Your pack stays as it is.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/arrivals.py" />
      <source>The library has all of that already.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/arrivals.py" />
      <source>Close the game first, to make a map of {file}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/edit_menu.py" />
      <source>&amp;Undo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/edit_menu.py" />
      <source>&amp;Redo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/edit_menu.py" />
      <source>Cu&amp;t</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/edit_menu.py" />
      <source>&amp;Copy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/edit_menu.py" />
      <source>&amp;Paste</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/edit_menu.py" />
      <source>Select &amp;all</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/edit_menu.py" />
      <source>&amp;Find</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/game_routes.py" />
      <source>The game that is running is saved, and can be continued from Home.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/game_routes.py" />
      <source>Start {title}?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/game_routes.py" />
      <source>Start</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/game_routes.py" />
      <source>Its last steps could not be saved ({cause}), and would be lost.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/game_routes.py" />
      <source>Close the game anyway?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/game_routes.py" />
      <source>Close and lose them</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>CONTINUE A GAME</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Set up {game}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>PLAY A SESSION</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Play my questions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Play on my country</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>From a Word file, a PDF or a spreadsheet…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Write questions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Import a file…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Make a map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Design an Escape layout</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Run a club series</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Past games and reports</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Library</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>PREPARE</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>LOOK BACK</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>GM Studio</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Drop a spreadsheet, a Word, Kahoot or Moodle file, or a picture of a map, anywhere on this window.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Continue {title}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>No session is saved. Set up a game, and save it there.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>The other sessions are in the Library.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Play {title}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/join_link.py" />
      <source>The running app has not started the game. Its board will show the join code.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/layout_routes.py" />
      <source>Draw it yourself</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/layout_routes.py" />
      <source>On an open grid, with its finish and starts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/layout_routes.py" />
      <source>A layout that someone has shared. You can also drop it here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Versions…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Sessions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Classes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Pupils</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Bin…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Its games stay. It waits in the bin for {days} days.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Delete the session “{title}”?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Any country's regions, or a continent's countries.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>A picture, an SVG, GeoJSON, KML or a zipped shapefile. Or drop it here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Generate an island…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>With 2 to 200 lands.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>On an empty sheet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Use this map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>{title}, {n} lands</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>A new map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Opening the map…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Maps and pictures ({patterns})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>All files (*)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>The same number and seed always give the same island.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Generate an island</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Generate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Seed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>My map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;File</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Edit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Go</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;View</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Help</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Open or import…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>Open &amp;recent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Back up everything…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>Re&amp;store a backup…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Quit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>Files that you open will be listed here</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Home</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Questions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Maps</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Escape layouts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>Club &amp;series</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Past games</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Library</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Bin…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Light theme</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Reduce motion</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Mute</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>L&amp;anguage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>As the computer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>The language changes when GM Studio next starts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>Restart now</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Manual</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;About GM Studio</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/opener.py" />
      <source>Open or import</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>This is how you last played it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>{title}, a copy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>{title}, copy {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>Set-up</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>Saved. It is on Home as “{title}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>Save the changes to “{title}”?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>Leave without saving</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>GM Studio session</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>Writing {file}…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>Saved {file}, with everything that it needs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/shelf_page.py" />
      <source>MAKE A NEW ONE</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/shelf_page.py" />
      <source>Games that have begun keep their own copy. It waits in the bin for {days} days.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/shell/shelf_page.py" />
      <source>The sessions {titles} use it.</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/version_routes.py" />
      <source>Undone: {step}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/version_routes.py" />
      <source>{title} is brought back.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/version_routes.py" />
      <source>Bring back {title}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Earlier versions of {title}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Bin</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>There is none yet. One is kept for each day of editing, and before each import.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>The bin is empty. What you delete waits here for {days} days.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Bring it back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Bring it back as a copy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Delete for good…</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>{n} days left</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Deleted {when}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>This is the same as what you have now.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>If you bring this back, what you have now is kept as an earlier version.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Its earlier versions go with it. This cannot be undone.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Delete “{title}” for good?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Deleting…</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>{n} questions differ from now.</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>The questions were in another order.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>{part}: {was}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>(none)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Before that day's editing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Before questions were removed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Before a file was taken in</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Before an earlier version was brought back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Before an undo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Before it was deleted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Before a change</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>If brought back: {changes}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>DIFFERS</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>RETURNS</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>deleted since</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>GOES</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>added since</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>Right answer: {answer}</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>{n} rows differ</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>The picked questions differ</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>Differs at: {words}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>Lands only here: {names}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>Lands that differ: {names}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>Borders only here: {names}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>The background differs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Pictures of the options</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Picture for the reveal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>The clip's start</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>The clip's end</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Options keep their order</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Without “{fact}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Kind: {kind}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Class: {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Board: {title}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Pack: {title}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Colours go by the order of the players</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>{n} picked questions</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Only: {tags}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>yes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>no</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>The library has all of this already, unchanged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>Differences</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>CHANGED</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>check it</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>{n} to settle</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>Go on</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>This question is not there.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>WITH YOURS</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>WITH THE FILE'S</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>WITH BOTH</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>← keeps yours, → takes the file's</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>Add as a separate pack…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>Settle the rest</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>Keep yours</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>Take the file's</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>PACK</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>MAP</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>LAYOUT</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>SESSION</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>{n} questions of this file could not be read: see Left out. The rest is compared.</source>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>The library has another version of {titles}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>New to the library: {titles}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>This file is the same as your pack.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>This file is newer than your pack, and has all that you have done.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>This file is older than your pack. Nothing is changed or removed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>This file and your pack have both changed since they parted.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>This file does not say what it descends from, so it removes nothing, and you are asked where it may be out of date.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>The file's copy of this pack is older, so yours stays as it is.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>About {title}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>SETTLED</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>CHOOSE</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>YOURS</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>REMOVED</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>NEW</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>You have had the file's version before, and have changed or undone it since.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>It is taken whole. What you replace stays among its earlier versions.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>A colleague had both, and chose the file's. You can still keep yours.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>You have each changed a part of this question. Check that they fit together.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Only the file has changed here. You can still keep yours.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Keep it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Remove it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Leave it out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Add it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Take both changes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Keep both, as two questions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Yours and the file's differ, and neither is known to be the later.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Someone deleted it without having seen your version of it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>You have deleted it, and someone has changed it since.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>{part}: yours stays.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>The file does not bring it, and it stays.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>It stays left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Not settled yet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Clip</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Deleted or changed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Text and answers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Order of the questions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/dates.py" />
      <source>today, {time}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/dates.py" />
      <source>yesterday, {time}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/file_dialogs.py" />
      <source>Save as</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/file_dialogs.py" />
      <source>{name} is there already. Choose it in the list to replace it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/log_list.py" />
      <source>Log</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/parts.py" />
      <source>One point less for {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/parts.py" />
      <source>One point more for {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/preview_sheet.py" />
      <source>OUT</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/preview_sheet.py" />
      <source>Left out  {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_filters.py" />
      <source>Search the whole library    Ctrl+F</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_filters.py" />
      <source>Any kind</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_filters.py" />
      <source>Kind</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_filters.py" />
      <source>Not yet played</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_line.py" />
      <source>picture</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_line.py" />
      <source>Unfinished: {message}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_table.py" />
      <source>No question matches.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_table.py" />
      <source>Drop a file of questions on this window, or choose New question.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/wording.py" />
      <source>easy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/wording.py" />
      <source>medium</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/wording.py" />
      <source>hard</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>bundled</name>
    <message>
      <location filename="../../sample_content/maps/africa.yaml" />
      <source>Africa</source>
      <comment>bundled</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../sample_content/maps/asia.yaml" />
      <source>Asia</source>
      <comment>bundled</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../sample_content/maps/europe.yaml" />
      <source>Europe</source>
      <comment>bundled</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../sample_content/maps/isle.yaml" />
      <source>Bumblebee Isle</source>
      <comment>bundled</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../sample_content/maps/south-america.yaml" />
      <source>South America</source>
      <comment>bundled</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../sample_content/maps/united-states.yaml" />
      <source>United States</source>
      <comment>bundled</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../sample_content/maps/world.yaml" />
      <source>The World</source>
      <comment>bundled</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../sample_content/layouts/classic.yaml" />
      <source>Classic</source>
      <comment>bundled</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../sample_content/layouts/classic.yaml" />
      <source>An open field. A reconstruction, since no picture of the original board is at hand.</source>
      <comment>bundled</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../sample_content/layouts/mischief.yaml" />
      <source>Mischief</source>
      <comment>bundled</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../sample_content/layouts/mischief.yaml" />
      <source>Anyone may shift any obstacle, so no wall or door is safe.</source>
      <comment>bundled</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../sample_content/layouts/orchard.yaml" />
      <source>Orchard</source>
      <comment>bundled</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../sample_content/layouts/orchard.yaml" />
      <source>The trees do half the blocking, and each player has only three obstacles.</source>
      <comment>bundled</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../sample_content/layouts/streets.yaml" />
      <source>Streets</source>
      <comment>bundled</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../sample_content/layouts/streets.yaml" />
      <source>No diagonals, so one obstacle stops a runner. Each player has only two.</source>
      <comment>bundled</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../sample_content/layouts/trio.yaml" />
      <source>Trio</source>
      <comment>bundled</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../sample_content/layouts/trio.yaml" />
      <source>For three, with five obstacles each. Blue moves last, so it has the most room.</source>
      <comment>bundled</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../sample_content/layouts/well.yaml" />
      <source>The Well</source>
      <comment>bundled</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../sample_content/layouts/well.yaml" />
      <source>One finish cell, on which no obstacle may stand. A short scramble.</source>
      <comment>bundled</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../sample_content/sessions/escape-classic.yaml" />
      <source>Escape</source>
      <comment>bundled</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../sample_content/sessions/escape-classic.yaml" />
      <source>A race for two, on the Classic layout.</source>
      <comment>bundled</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../sample_content/sessions/europe-six.yaml" />
      <source>Europe for six</source>
      <comment>bundled</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../sample_content/sessions/europe-six.yaml" />
      <source>Six teams, who all attack at once.</source>
      <comment>bundled</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../sample_content/sessions/europe.yaml" />
      <source>The full game, on 34 lands.</source>
      <comment>bundled</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../sample_content/sessions/isle.yaml" />
      <source>A short game, on 12 lands.</source>
      <comment>bundled</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../sample_content/sessions/look-and-listen.yaml" />
      <source>Look and listen</source>
      <comment>bundled</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../sample_content/sessions/look-and-listen.yaml" />
      <source>A quiz of thirty questions with formulas, diagrams, sound and video.</source>
      <comment>bundled</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../sample_content/sessions/quiz-night.yaml" />
      <source>Quiz night</source>
      <comment>bundled</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../sample_content/sessions/quiz-night.yaml" />
      <source>Three rounds of five questions, and no board.</source>
      <comment>bundled</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../sample_content/sessions/whole-class.yaml" />
      <source>Europe for the whole class</source>
      <comment>bundled</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../sample_content/sessions/whole-class.yaml" />
      <source>Seven teams, and every question is for all of them.</source>
      <comment>bundled</comment>
      <translation type="unfinished" />
    </message>
  </context>
</TS>
