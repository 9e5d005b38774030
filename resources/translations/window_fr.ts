<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- These translations are model-made. No native speaker has checked them. -->
<TS version="2.1" language="fr" sourcelanguage="en">
  <context>
    <name>window</name>
    <message>
      <location filename="../../gm_studio/cli/backup.py" />
      <source>Backed up {contents} to {path}.</source>
      <translation>Sauvegarde de {contents} dans {path}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/cli/restore.py" />
      <source>{path} holds no good backup.</source>
      <translation>{path} ne contient aucune sauvegarde valide.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/cli/restore.py" />
      <source>Restored {path}.</source>
      <translation>Restauration de {path} terminée.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/cli/restore.py" />
      <source>A new library is ready.</source>
      <translation>Une nouvelle bibliothèque est prête.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/cli/restore.py" />
      <source>“gm-studio restore FILE” brings one of these back.</source>
      <translation>« gm-studio restore FILE » restaure l’une d’elles.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/cli/restore.py" />
      <source>There is no automatic backup.</source>
      <translation>Il n’y a aucune sauvegarde automatique.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/clips.py" />
      <source>the clip is larger than the limit of {limit} MB</source>
      <translation>l’extrait dépasse la limite de {limit} Mo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/clips.py" />
      <source>this is no MP3, Ogg, WAV or M4A sound, nor an MP4 or WebM video</source>
      <translation>ce n’est ni un son MP3, Ogg, WAV ou M4A, ni une vidéo MP4 ou WebM</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/clips.py" />
      <source>“{time}” is no time; write it as 12.5 or 1:30</source>
      <translation>« {time} » n’est pas un temps ; écrivez 12.5 ou 1:30</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/clips.py" />
      <source>the clip is damaged, or was not copied to its end</source>
      <translation>l’extrait est endommagé ou n’a pas été copié en entier</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/formulas.py" />
      <source>the formula is too large to show</source>
      <translation>la formule est trop grande pour être affichée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/formulas.py" />
      <source>the formula is empty</source>
      <translation>la formule est vide</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/formulas.py" />
      <source>a formula has at most {limit} characters</source>
      <translation>une formule a au plus {limit} caractères</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/formulas.py" />
      <source>a formula is at most {limit} levels deep</source>
      <translation>une formule a au plus {limit} niveaux</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/formulas.py" />
      <source>a formula cannot define commands</source>
      <translation>une formule ne peut pas définir de commandes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/games/conquest.py" />
      <source>Conquest</source>
      <translation>Conquête</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/games/escape.py" />
      <source>Escape</source>
      <translation>Évasion</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/games/quiz.py" />
      <source>a game has {least} to {limit} teams</source>
      <translation>une partie compte de {least} à {limit} équipes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/games/quiz.py" />
      <source>a quiz needs a pack, for its first round</source>
      <translation>un quiz a besoin d’un pack pour sa première manche</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/games/quiz.py" />
      <source>Quiz</source>
      <translation>Quiz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/base.py" />
      <source>“{text}” is no answer to this question.</source>
      <translation>« {text} » n’est pas une réponse possible à cette question.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/choice.py" />
      <source>Choice</source>
      <translation>QCM</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/choice.py" />
      <source>a question has 2 to 6 options, not {count}</source>
      <translation>une question a de 2 à 6 options, pas {count}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/choice.py" />
      <source>an option is empty</source>
      <translation>une option est vide</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/choice.py" />
      <source>the option “{option}” is there twice</source>
      <translation>l’option « {option} » figure deux fois</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/choice.py" />
      <source>no option is marked as right</source>
      <translation>aucune option n’est marquée comme juste</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/choice.py" />
      <source>This question has only {letters}.</source>
      <translation>Cette question n’a que {letters}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/choice.py" />
      <source>the answer “{answer}” is not one of the options, nor its letter</source>
      <translation>la réponse « {answer} » n’est ni l’une des options, ni sa lettre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/guess.py" />
      <source>Guess</source>
      <translation>Estimation</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/guess.py" />
      <source>no right answer is given</source>
      <translation>la bonne réponse manque</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/guess.py" />
      <source>a question without options is a guess, but {error}</source>
      <translation>une question sans options est une estimation, mais {error}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/number.py" />
      <source>Number</source>
      <translation>Nombre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/number.py" />
      <source>a tolerance is not negative</source>
      <translation>une tolérance ne peut pas être négative</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/text.py" />
      <source>Text</source>
      <translation>Texte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/text.py" />
      <source>a worded answer has at most {limit} characters</source>
      <translation>une réponse écrite a au plus {limit} caractères</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/text.py" />
      <source>An answer has at most {limit} characters.</source>
      <translation>Une réponse a au plus {limit} caractères.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/land_names.py" />
      <source>Land {number}</source>
      <translation>Territoire {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>Yellow</source>
      <translation>Jaune</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>Purple</source>
      <translation>Violet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>Blue</source>
      <translation>Bleu</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>a grid is from {least} to {most}, not {size}</source>
      <translation>une grille mesure de {least} à {most}, pas {size}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>this row has {count} cells, and the first has {width}</source>
      <translation>cette rangée a {count} cases, et la première {width}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>“{sign}” is none of {choices}</source>
      <translation>« {sign} » ne fait pas partie de {choices}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>this is a second start “{sign}”</source>
      <translation>le départ « {sign} » figure deux fois</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>{colour} has no start “{sign}”</source>
      <translation>{colour} n’a pas de départ « {sign} »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>there is no finish “{finish}”</source>
      <translation>il n’y a pas d’arrivée « {finish} »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>{colour} cannot reach the finish</source>
      <translation>{colour} ne peut pas atteindre l’arrivée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout_checks.py" />
      <source>unequal distances: {each}</source>
      <translation>distances inégales : {each}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/content/layout_checks.py" />
      <source>{n} obstacles can seal row {row}</source>
      <translation>
        <numerusform>{n} obstacle peut barrer la rangée {row}</numerusform>
        <numerusform>{n} obstacles peuvent barrer la rangée {row}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/content/layout_checks.py" />
      <source>{n} obstacles can seal any of the rows {low} to {high}</source>
      <translation>
        <numerusform>{n} obstacle peut barrer l’une des rangées {low} à {high}</numerusform>
        <numerusform>{n} obstacles peuvent barrer l’une des rangées {low} à {high}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/content/layout_checks.py" />
      <source>{n} obstacles can seal the finish at {cells}</source>
      <translation>
        <numerusform>{n} obstacle peut barrer l’arrivée en {cells}</numerusform>
        <numerusform>{n} obstacles peuvent barrer l’arrivée en {cells}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/content/layout_checks.py" />
      <source>{n} obstacles can seal the corridor at {cells}</source>
      <translation>
        <numerusform>{n} obstacle peut barrer le couloir en {cells}</numerusform>
        <numerusform>{n} obstacles peuvent barrer le couloir en {cells}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout_edits.py" />
      <source>My layout</source>
      <translation>Mon parcours</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>a map needs two lands or more</source>
      <translation>une carte doit avoir au moins deux territoires</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>two lands are named “{name}”</source>
      <translation>deux territoires s’appellent « {name} »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>a land has no name</source>
      <translation>un territoire n’a pas de nom</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>“{name}” has no outline</source>
      <translation>« {name} » n’a pas de contour</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>the centre of “{name}” is off the map</source>
      <translation>le centre de « {name} » est hors de la carte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>the label of “{name}” is off the map</source>
      <translation>le nom de « {name} » est hors de la carte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>an inset's box is off the map</source>
      <translation>le cadre d’un encart est hors de la carte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>there is no land named “{name}”</source>
      <translation>aucun territoire ne s’appelle « {name} »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>“{name}” cannot border itself</source>
      <translation>« {name} » ne peut pas être son propre voisin</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>a link's line is two points, each [x, y]</source>
      <translation>la ligne d’une liaison a deux points, chacun [x, y]</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>the border of “{one}” and “{other}” is both added and removed</source>
      <translation>la frontière entre « {one} » et « {other} » est à la fois ajoutée et retirée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>a ring is three or more points, written as “x,y x,y x,y”</source>
      <translation>un anneau a au moins trois points, écrits « x,y x,y x,y »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/numbers.py" />
      <source>a number has at most {limit} digits</source>
      <translation>un nombre a au plus {limit} chiffres</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/numbers.py" />
      <source>“{text}” is not a number</source>
      <translation>« {text} » n’est pas un nombre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/numbers.py" />
      <source>“{answer}” can be read two ways: write {whole} or {decimal}</source>
      <translation>« {answer} » se lit de deux façons : écrivez {whole} ou {decimal}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>answer “{was}” → “{now}”</source>
      <translation>réponse « {was} » → « {now} »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>text, was “{text}”</source>
      <translation>texte, auparavant « {text} »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>kind “{was}” → “{now}”</source>
      <translation>type « {was} » → « {now} »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>options keep their order</source>
      <translation>les options gardent leur ordre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>options are shuffled</source>
      <translation>les options sont mélangées</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>a new picture</source>
      <translation>nouvelle image</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>no picture</source>
      <translation>pas d’image</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>new pictures for the options</source>
      <translation>nouvelles images pour les options</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>no pictures for the options</source>
      <translation>pas d’images pour les options</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>a new picture for the reveal</source>
      <translation>nouvelle image pour la solution</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>no picture for the reveal</source>
      <translation>pas d’image pour la solution</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>a new sound</source>
      <translation>nouveau son</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>no sound</source>
      <translation>pas de son</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>a new video</source>
      <translation>nouvelle vidéo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>no video</source>
      <translation>pas de vidéo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>options</source>
      <translation>options</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>unit</source>
      <translation>unité</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>accepted spellings</source>
      <translation>graphies acceptées</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>tolerance</source>
      <translation>tolérance</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>seconds</source>
      <translation>secondes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>the clip's start</source>
      <translation>début de l’extrait</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>the clip's end</source>
      <translation>fin de l’extrait</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>note</source>
      <translation>note</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>tags</source>
      <translation>étiquettes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>difficulty</source>
      <translation>difficulté</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>source</source>
      <translation>source</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>{part} “{now}” added</source>
      <translation>{part} : ajout de « {now} »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>{part} “{was}” removed</source>
      <translation>{part} : retrait de « {was} »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>{part} in another order</source>
      <translation>{part} dans un autre ordre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pictures.py" />
      <source>the picture is larger than the limit of {limit} MB</source>
      <translation>l’image dépasse la limite de {limit} Mo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pictures.py" />
      <source>the picture has more than {limit} million pixels</source>
      <translation>l’image a plus de {limit} millions de pixels</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pictures.py" />
      <source>this is no PNG, JPEG, GIF, WebP or BMP picture</source>
      <translation>ce n’est pas une image PNG, JPEG, GIF, WebP ou BMP</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/quantities.py" />
      <source>“{text}” divides by zero</source>
      <translation>« {text} » divise par zéro</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>the question has no text</source>
      <translation>la question n’a pas de texte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>a question's own time is 1 to {limit} seconds</source>
      <translation>le temps propre à une question va de 1 à {limit} secondes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>there must be one picture for each option, or “""” in its place</source>
      <translation>il faut une image par option, ou « "" » à sa place</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>a question has a sound or a video, not both</source>
      <translation>une question a un son ou une vidéo, pas les deux</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>a clip's start and end lie within its first 24 hours</source>
      <translation>le début et la fin d’un extrait se situent dans ses 24 premières heures</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>the clip must end after it starts</source>
      <translation>l’extrait doit finir après son début</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>the kind is {kinds}, not “{kind}”</source>
      <translation>le type est {kinds}, pas « {kind} »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>a question of the kind “{kind}” has no options</source>
      <translation>une question de type « {kind} » n’a pas d’options</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>a question of the kind “{kind}” needs options</source>
      <translation>une question de type « {kind} » doit avoir des options</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>the same question is there with another answer, {answer}</source>
      <translation>la même question existe avec une autre réponse, {answer}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>this is the same as an earlier question, {text}</source>
      <translation>identique à une question précédente, {text}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>this is nearly the same as an earlier question, {text}</source>
      <translation>presque identique à une question précédente, {text}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>the formula {formula} is shown as typed: {why}</source>
      <translation>la formule {formula} s’affiche telle que saisie : {why}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>a formula is shown as typed, because it has no {end} at its end</source>
      <translation>une formule s’affiche telle que saisie, car il manque {end} à la fin</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>the question is too long for the board: {count} characters, where {limit} read well</source>
      <translation>la question est trop longue pour le plateau : {count} caractères, alors que {limit} se lisent bien</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>the option {option} is too long for the board: {count} characters, where {limit} read well</source>
      <translation>l’option {option} est trop longue pour le plateau : {count} caractères, alors que {limit} se lisent bien</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>the options {one} and {other} differ only in letter case or spaces</source>
      <translation>les options {one} et {other} ne diffèrent que par la casse ou les espaces</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>the question gives away its answer, {answer}</source>
      <translation>la question trahit sa réponse, {answer}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/series.py" />
      <source>This series takes {seats} to {limit} names, not {count}.</source>
      <translation>Ce tournoi accepte de {seats} à {limit} noms, pas {count}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/series.py" />
      <source>A player needs a name.</source>
      <translation>Chaque joueur doit avoir un nom.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/series.py" />
      <source>“{name}…” is longer than {limit} characters.</source>
      <translation>« {name}… » dépasse {limit} caractères.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/series.py" />
      <source>Two players are named “{name}”. Add an initial to tell them apart.</source>
      <translation>Deux joueurs s’appellent « {name} ». Ajoutez une initiale pour les distinguer.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>there is no game “{game}”</source>
      <translation>le jeu « {game} » n’existe pas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>a team needs a name</source>
      <translation>chaque équipe doit avoir un nom</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>a team's name has at most {limit} characters</source>
      <translation>un nom d’équipe a au plus {limit} caractères</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>two teams are named “{name}”</source>
      <translation>deux équipes s’appellent « {name} »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>a symbol is one of: {symbols}</source>
      <translation>le symbole est l’un de ceux-ci : {symbols}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>two teams have the symbol “{symbol}”</source>
      <translation>deux équipes ont le symbole « {symbol} »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>the map has too few lands for {count} castles</source>
      <translation>la carte a trop peu de territoires pour {count} châteaux</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>the map has no land named “{castle}”</source>
      <translation>la carte n’a pas de territoire « {castle} »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>two teams have the castle “{land}”</source>
      <translation>deux équipes ont le château « {land} »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>Escape has 2 or 3 players</source>
      <translation>Évasion se joue à 2 ou 3</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>on this layout, {message}</source>
      <translation>sur ce parcours, {message}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/words.py" />
      <source>{others} or {last}</source>
      <translation>{others} ou {last}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/division.py" />
      <source>Only a free land can be taken, and {land} is held.</source>
      <translation>On ne peut prendre qu’un territoire libre, et {land} ne l’est pas.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/division.py" />
      <source>A team that borders a free land must take one of those, and {land} is not one.</source>
      <translation>Une équipe voisine de territoires libres doit prendre l’un d’eux, et {land} n’en fait pas partie.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/expansion.py" />
      <source>Only a free land can be claimed, and {land} is held.</source>
      <translation>On ne peut revendiquer qu’un territoire libre, et {land} ne l’est pas.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/expansion.py" />
      <source>Two teams cannot claim the same land in one turn, and {land} is claimed.</source>
      <translation>Deux équipes ne peuvent pas revendiquer le même territoire en un tour, et {land} l’est déjà.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/expansion.py" />
      <source>A claim must border the team's own lands, and {land} does not.</source>
      <translation>On ne peut revendiquer qu’un territoire voisin des siens, et {land} n’en est pas un.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/record.py" />
      <source>two lands are named “{land}”</source>
      <translation>deux territoires s’appellent « {land} »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/record.py" />
      <source>there is no land named “{castle}”</source>
      <translation>aucun territoire ne s’appelle « {castle} »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/record.py" />
      <source>two teams have the same name</source>
      <translation>deux équipes ont le même nom</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/record.py" />
      <source>two teams have the same castle</source>
      <translation>deux équipes ont le même château</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The game is over.</source>
      <translation>La partie est terminée.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>A team that has won a land must take one: it cannot pass.</source>
      <translation>Une équipe qui a gagné un territoire doit en prendre un : elle ne peut pas passer.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>A castle cannot be handed over, and {land} is one.</source>
      <translation>Un château ne peut pas être attribué, et {land} en est un.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>A land under claim or attack cannot be handed over, and {land} is.</source>
      <translation>Un territoire revendiqué ou attaqué, comme {land}, ne peut pas être attribué.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>A team that is out cannot hold land.</source>
      <translation>Une équipe éliminée ne peut pas avoir de territoire.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>A play-off is only for the tied winners of a game that is over.</source>
      <translation>Le barrage est réservé aux vainqueurs ex æquo d’une partie terminée.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>Teams act in order: it is the turn of {next}, not {team}.</source>
      <translation>Les équipes jouent dans l’ordre : c’est à {next}, pas à {team}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The map has no land named “{land}”.</source>
      <translation>La carte n’a pas de territoire « {land} ».</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The game has no team named “{team}”.</source>
      <translation>La partie n’a pas d’équipe « {team} ».</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The game is waiting for a claim.</source>
      <translation>La partie attend une revendication.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The game is waiting for a team to take a land.</source>
      <translation>La partie attend qu’une équipe prenne un territoire.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The game is waiting for an attack.</source>
      <translation>La partie attend une attaque.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The game is waiting for the answers to a choice question.</source>
      <translation>La partie attend les réponses à un QCM.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The game is waiting for the answers to a guess.</source>
      <translation>La partie attend les réponses à une estimation.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/war.py" />
      <source>A free land cannot be attacked, and {land} is free.</source>
      <translation>On ne peut pas attaquer un territoire libre, comme {land}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/war.py" />
      <source>Only an enemy land can be attacked, and {land} is the team's own.</source>
      <translation>On ne peut attaquer qu’un territoire adverse, et {land} appartient à l’équipe.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/war.py" />
      <source>Castles are safe in this game, and {land} is one.</source>
      <translation>Les châteaux sont à l’abri dans cette partie, et {land} en est un.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/war.py" />
      <source>Attacks must be on different lands, and {land} is under attack.</source>
      <translation>Les attaques doivent viser des territoires différents, et {land} est déjà une cible.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/war.py" />
      <source>An attack must border the team's own lands, and {land} does not.</source>
      <translation>On ne peut attaquer qu’un territoire voisin des siens, et {land} n’en est pas un.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/withdrawal.py" />
      <source>A team that is out cannot be withdrawn.</source>
      <translation>Une équipe éliminée ne peut pas être retirée.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/withdrawal.py" />
      <source>That team is withdrawn already.</source>
      <translation>Cette équipe est déjà retirée.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/withdrawal.py" />
      <source>The last team in the game cannot be withdrawn.</source>
      <translation>La dernière équipe en jeu ne peut pas être retirée.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/withdrawal.py" />
      <source>A team that is out cannot rejoin.</source>
      <translation>Une équipe éliminée ne peut pas revenir.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/withdrawal.py" />
      <source>Only a withdrawn team can rejoin.</source>
      <translation>Seule une équipe retirée peut revenir.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/playtest.py" />
      <source>A playtest needs at least one game.</source>
      <translation>Une simulation demande au moins une partie.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/playtest.py" />
      <source>This layout cannot be played: {message}.</source>
      <translation>Ce parcours n’est pas jouable : {message}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/record.py" />
      <source>This is no action of Escape. “do” is step, swap, place, shift, pass, draw or quiz; “to” and “from” are cells such as d4; and “right” is true or false.</source>
      <translation>Ce n’est pas une action d’Évasion. « do » vaut step, swap, place, shift, pass, draw ou quiz ; « to » et « from » sont des cases comme d4 ; et « right » vaut true ou false.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/record.py" />
      <source>A quiz needs “right”: true or false.</source>
      <translation>Une action quiz demande « right » : true ou false.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/record.py" />
      <source>The board has no cell “{name}”.</source>
      <translation>Le plateau n’a pas de case « {name} ».</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/record.py" />
      <source>“{key}” is missing.</source>
      <translation>Il manque « {key} ».</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>No question is being asked.</source>
      <translation>Aucune question n’est en cours.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>The character moves first: a step or a swap.</source>
      <translation>Le pion bouge d’abord : un pas ou un échange.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>Yellow's first turn has a second step, and no obstacle.</source>
      <translation>Au premier tour, Jaune a un second pas, et pas d’obstacle.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>The character has moved: place, shift or pass.</source>
      <translation>Le pion a bougé : posez, déplacez ou passez.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>The question comes first.</source>
      <translation>D’abord la question.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>There is no obstacle left in the supply: shift one, or pass.</source>
      <translation>Il ne reste aucun obstacle en réserve : déplacez-en un, ou passez.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>There is no obstacle on {cell} to shift.</source>
      <translation>Il n’y a pas d’obstacle à déplacer en {cell}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>You may shift only your own obstacles.</source>
      <translation>Vous ne pouvez déplacer que vos obstacles.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>You must step or swap. Only a player with no step may pass.</source>
      <translation>Il faut faire un pas ou un échange. Seul un joueur bloqué peut passer.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>Nothing enters a wall, and {name} is one.</source>
      <translation>Rien n’entre dans un mur, et {name} en est un.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>Tokens never share a cell, and {name} holds an obstacle.</source>
      <translation>Un seul jeton par case, et il y a un obstacle en {name}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>Tokens never share a cell, and {name} holds a character.</source>
      <translation>Un seul jeton par case, et il y a un pion en {name}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>A character moves one cell: {name} is out of reach.</source>
      <translation>Un pion avance d’une case : {name} est hors de portée.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>A character moves one cell, and not diagonally: {name} is out of reach.</source>
      <translation>Un pion avance d’une case, et pas en diagonale : {name} est hors de portée.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>You may swap only with an obstacle of your own colour.</source>
      <translation>L’échange n’est permis qu’avec un obstacle de votre couleur.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>In this game no obstacle may be put on the finish.</source>
      <translation>Dans cette partie, aucun obstacle n’est permis sur l’arrivée.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>A row holds at most {n} obstacles, and row {row} is full.</source>
      <translation>
        <numerusform>Une rangée contient au plus {n} obstacle, et la rangée {row} est pleine.</numerusform>
        <numerusform>Une rangée contient au plus {n} obstacles, et la rangée {row} est pleine.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/quiz/record.py" />
      <source>a round has at least one question</source>
      <translation>une manche a au moins une question</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/quiz/referee.py" />
      <source>There is no team “{team}”.</source>
      <translation>L’équipe « {team} » n’existe pas.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/records.py" />
      <source>This is no action of {game}: {error}.</source>
      <translation>Ce n’est pas une action du jeu {game} : {error}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/scoring.py" />
      <source>A question needs a right answer.</source>
      <translation>La question doit avoir une bonne réponse.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/scoring.py" />
      <source>A guess is a decimal number: {error}.</source>
      <translation>Une estimation est un nombre décimal : {error}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/scoring.py" />
      <source>An answer is one letter, not “{text}”.</source>
      <translation>La réponse est une lettre, pas « {text} ».</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/scoring.py" />
      <source>Only the teams that were asked may answer, and “{team}” was not.</source>
      <translation>Seules les équipes interrogées peuvent répondre, et « {team} » ne l’a pas été.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>it holds more than the limit of {limit:,} files</source>
      <translation>il dépasse la limite de {limit:,} fichiers</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>it is damaged, or was not copied to its end</source>
      <translation>il est endommagé ou n’a pas été copié en entier</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>it unpacks to more than the limit of {limit} MB</source>
      <translation>décompressé, il dépasse la limite de {limit} Mo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>it holds no “{name}”</source>
      <translation>il ne contient pas « {name} »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>“{name}” is larger than the limit of {limit} MB</source>
      <translation>« {name} » dépasse la limite de {limit} Mo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>it is protected by a password; save it without one</source>
      <translation>il est protégé par un mot de passe ; enregistrez-le sans protection</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>it is packed in an unusual way; zip it again as an ordinary zip</source>
      <translation>sa compression est inhabituelle ; refaites-en un zip ordinaire</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>it is damaged: “{filename}” cannot be unpacked</source>
      <translation>il est endommagé : impossible d’extraire « {filename} »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>and {count} more problems</source>
      <translation>et {count} autres problèmes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>{key}: expected text</source>
      <translation>{key} : texte attendu</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>this is no {kind}: it should be keys with values</source>
      <translation>ce n’est pas un fichier de type {kind} : il faut des clés avec des valeurs</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>the format is “{found}”, not “gm-studio/{kind}”</source>
      <translation>le format est « {found} », pas « gm-studio/{kind} »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>the format's version is a whole number, not “{version}”</source>
      <translation>la version du format est un nombre entier, pas « {version} »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>this {kind} is from a newer version of GM Studio</source>
      <translation>ce fichier ({kind}) vient d’une version plus récente de GM Studio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>“{key}” is missing</source>
      <translation>il manque « {key} »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>expected {wanted}</source>
      <translation>attendu : {wanted}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>expected {wanted}, got {found}</source>
      <translation>attendu : {wanted} ; trouvé : {found}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>keys with values</source>
      <translation>des clés avec des valeurs</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>a list</source>
      <translation>une liste</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>text</source>
      <translation>du texte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>a whole number</source>
      <translation>un nombre entier</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>a number</source>
      <translation>un nombre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>true or false</source>
      <translation>true ou false</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>nothing</source>
      <translation>rien</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>there is no key “{key}” here; did you mean “{near}”?</source>
      <translation>la clé « {key} » n’existe pas ici ; vouliez-vous dire « {near} » ?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>there is no key “{key}” here; use {keys}</source>
      <translation>la clé « {key} » n’existe pas ici ; utilisez {keys}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>it is read-only</source>
      <translation>il est en lecture seule</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>it seems to be open in another program. Close it there, and try again.</source>
      <translation>il semble ouvert dans un autre programme. Fermez-le, puis réessayez.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>No such file or directory</source>
      <translation>Fichier ou dossier introuvable</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>Permission denied</source>
      <translation>Accès refusé</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>Is a directory</source>
      <translation>C’est un dossier</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>No space left on device</source>
      <translation>Le disque est plein</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>Read-only file system</source>
      <translation>Le disque est en lecture seule</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>{path}: cannot be read: {cause}</source>
      <translation>{path} : lecture impossible : {cause}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>{path}: is larger than the limit of {limit} MB</source>
      <translation>{path} : dépasse la limite de {limit} Mo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>{path}:{line}: this is not UTF-8 text; save it as UTF-8</source>
      <translation>{path}:{line} : ce texte n’est pas en UTF-8 ; enregistrez-le en UTF-8</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>{path}: cannot be written: {cause}</source>
      <translation>{path} : écriture impossible : {cause}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/games/conquest.py" />
      <source>the library has no map “{map}”</source>
      <translation>la bibliothèque n’a pas de carte « {map} »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/games/escape.py" />
      <source>the library has no layout “{layout}”</source>
      <translation>la bibliothèque n’a pas de parcours « {layout} »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/games/escape.py" />
      <source>a game with a quiz_gate needs “packs”</source>
      <translation>une partie avec quiz_gate demande « packs »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/games/quiz.py" />
      <source>questions: expected “all”, or 1 to {limit}</source>
      <translation>questions : attendu « all », ou de 1 à {limit}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/layout_file.py" />
      <source>column {number} of the grid: {message}</source>
      <translation>colonne {number} de la grille : {message}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/map_file.py" />
      <source>picture: expected the picture itself, in base64; is it cut short?</source>
      <translation>picture : l’image elle-même est attendue, en base64 ; est-elle tronquée ?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/atlas.py" />
      <source>The atlas lacks {name}; install GM Studio again.</source>
      <translation>Il manque {name} à l’atlas ; réinstallez GM Studio.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/building.py" />
      <source>{title}: none of its areas is chosen as a land</source>
      <translation>{title} : aucune de ses zones n’est choisie comme territoire</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/building.py" />
      <source>{title}: it has {count:,} lands, over the limit of {limit:,}; choose some of them</source>
      <translation>{title} : {count:,} territoires, pour une limite de {limit:,} ; choisissez-en une partie</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/features.py" />
      <source>it has too few points</source>
      <translation>trop peu de points</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/features.py" />
      <source>its coordinates are damaged</source>
      <translation>ses coordonnées sont endommagées</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/features.py" />
      <source>it has more than the limit of {limit:,} points</source>
      <translation>il dépasse la limite de {limit:,} points</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/features.py" />
      <source>it has more than the limit of {limit:,} shapes</source>
      <translation>il dépasse la limite de {limit:,} formes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/features.py" />
      <source>this TopoJSON file has no list of arcs</source>
      <translation>ce fichier TopoJSON n’a pas de liste d’arcs</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/features.py" />
      <source>the transform of this TopoJSON file is damaged</source>
      <translation>la transformation de ce fichier TopoJSON est endommagée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/kml.py" />
      <source>it only links to a map elsewhere, which is not fetched; export the map itself</source>
      <translation>il ne fait que renvoyer à une carte externe, qui n’est pas téléchargée ; exportez la carte elle-même</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/kml.py" />
      <source>Whole file</source>
      <translation>Tout le fichier</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/kml.py" />
      <source>it is a link, which is not followed</source>
      <translation>c’est un lien, qui n’est pas suivi</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/layers.py" />
      <source>one of {count} more</source>
      <translation>l’une des {count} autres possibilités</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/layers.py" />
      <source>there is no layer “{wanted}”</source>
      <translation>le calque « {wanted} » n’existe pas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/layers.py" />
      <source>the file has no layers</source>
      <translation>le fichier n’a pas de calques</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/layers.py" />
      <source>there is no field “{wanted}”</source>
      <translation>le champ « {wanted} » n’existe pas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/layers.py" />
      <source>the file has no fields</source>
      <translation>le fichier n’a pas de champs</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/layers.py" />
      <source>choose {choices}</source>
      <translation>choisissez {choices}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/nodes.py" />
      <source>this is not laid out as GeoJSON or TopoJSON: {error}</source>
      <translation>la structure n’est pas celle de GeoJSON ou de TopoJSON : {error}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/nodes.py" />
      <source>the file ends too early; it may be only partly copied</source>
      <translation>le fichier s’arrête trop tôt ; sa copie est peut-être incomplète</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/nodes.py" />
      <source>the JSON is damaged at line {line}, column {column}</source>
      <translation>le JSON est endommagé à la ligne {line}, colonne {column}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/nodes.py" />
      <source>it is nested more deeply than the limit of {limit} levels</source>
      <translation>il dépasse la limite de {limit} niveaux d’imbrication</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/regions.py" />
      <source>none of its areas can be used ({name}: {fault})</source>
      <translation>aucune de ses zones n’est utilisable ({name} : {fault})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/regions.py" />
      <source>it only repeats other lands</source>
      <translation>simple répétition d’autres territoires</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/regions.py" />
      <source>shape {number}</source>
      <translation>forme {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/regions.py" />
      <source>it has points that are not on the globe</source>
      <translation>certains de ses points sont hors du globe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/regions.py" />
      <source>its outline encloses nothing</source>
      <translation>son contour n’entoure rien</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/regions.py" />
      <source>it has no areas to make lands of; points and lines will not do</source>
      <translation>il n’a aucune zone dont faire des territoires ; points et lignes ne suffisent pas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/shapefiles.py" />
      <source>“{name}” is damaged</source>
      <translation>« {name} » est endommagé</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/shapefiles.py" />
      <source>Shapefile</source>
      <translation>Shapefile</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/shapefiles.py" />
      <source>it has no areas</source>
      <translation>il n’a pas de zones</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/shapefiles.py" />
      <source>it is missing, so the lands have no names</source>
      <translation>il manque, donc les territoires n’ont pas de nom</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/shapefiles.py" />
      <source>it is damaged or belongs to another map, so the lands have no names</source>
      <translation>il est endommagé ou vient d’une autre carte, donc les territoires n’ont pas de nom</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/shapefiles.py" />
      <source>its encoding was guessed as {guess}; check the names</source>
      <translation>encodage supposé : {guess} ; vérifiez les noms</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/shapefiles.py" />
      <source>it cannot be applied, so the coordinates are taken as they are</source>
      <translation>il est inapplicable, donc les coordonnées sont prises telles quelles</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/__init__.py" />
      <source>no closed areas were found in the picture: each land needs an unbroken outline or a colour of its own</source>
      <translation>aucune zone fermée dans l’image : chaque territoire doit avoir un contour continu ou sa propre couleur</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/__init__.py" />
      <source>Picture</source>
      <translation>Image</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/__init__.py" />
      <source>too small for a land</source>
      <translation>trop petite pour un territoire</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/__init__.py" />
      <source>taken for a legend</source>
      <translation>prise pour une légende</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/opening.py" />
      <source>the picture is {width} × {height} pixels, and each side must be from {least} to {limit:,}</source>
      <translation>l’image fait {width} × {height} pixels, et chaque côté doit mesurer de {least} à {limit:,}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/opening.py" />
      <source>the picture is damaged or cut short</source>
      <translation>l’image est endommagée ou tronquée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/patches.py" />
      <source>the picture is blank</source>
      <translation>l’image est vide</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/patches.py" />
      <source>the picture looks like a photo or a shaded map: lands can be found only in an outline map or one in flat colours</source>
      <translation>l’image ressemble à une photo ou à une carte ombrée : les territoires ne sont détectés que sur une carte au trait ou en aplats de couleur</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/reading.py" />
      <source>points and lines make no lands</source>
      <translation>les points et les lignes ne font pas de territoires</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/formats/maps/reading.py" />
      <source>{n} shapes</source>
      <translation>
        <numerusform>{n} forme</numerusform>
        <numerusform>{n} formes</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/recognise.py" />
      <source>is larger than the limit of {limit} MB</source>
      <translation>dépasse la limite de {limit} Mo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/recognise.py" />
      <source>this is only one part of a shapefile; zip the .shp together with the .dbf, .shx, .prj and .cpg beside it, and open the zip</source>
      <translation>ce n’est qu’une partie d’un shapefile ; zippez le .shp avec les .dbf, .shx, .prj et .cpg voisins, puis ouvrez le zip</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/recognise.py" />
      <source>this zip holds no shapefile (.shp) and no KML</source>
      <translation>ce zip ne contient ni shapefile (.shp) ni KML</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/recognise.py" />
      <source>this is not a map in GeoJSON, TopoJSON, KML, KMZ, SVG, PNG or JPEG, nor a shapefile</source>
      <translation>ce n’est ni une carte GeoJSON, TopoJSON, KML, KMZ, SVG, PNG ou JPEG, ni un shapefile</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/recognise.py" />
      <source>its KML unpacks to more than the limit of {limit} MB</source>
      <translation>décompressé, son KML dépasse la limite de {limit} Mo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>its shapes are too tangled to be told apart</source>
      <translation>ses formes sont trop enchevêtrées pour être distinguées</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>a shape with no name</source>
      <translation>une forme sans nom</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>it cannot be repaired</source>
      <translation>réparation impossible</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>SVG drawing</source>
      <translation>Dessin SVG</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>none of its shapes can be used ({name}: {fault})</source>
      <translation>aucune de ses formes n’est utilisable ({name} : {fault})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>it only holds a picture; open the picture itself, as PNG or JPEG</source>
      <translation>il ne contient qu’une image ; ouvrez l’image elle-même, en PNG ou JPEG</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>it has no areas, only lines or text</source>
      <translation>il n’a pas de zones, seulement des lignes ou du texte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>Whole drawing</source>
      <translation>Tout le dessin</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>Group {number}</source>
      <translation>Groupe {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>it lies off the page</source>
      <translation>hors de la page</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>text on the map</source>
      <translation>texte sur la carte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/document.py" />
      <source>it is XML, but not an SVG drawing</source>
      <translation>c’est du XML, mais pas un dessin SVG</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/document.py" />
      <source>it is compressed, and damaged</source>
      <translation>il est compressé, et endommagé</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/document.py" />
      <source>the drawing is larger than {limit} MB</source>
      <translation>le dessin dépasse {limit} Mo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/drawing.py" />
      <source>its numbers make no shape</source>
      <translation>ses nombres ne donnent aucune forme</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/drawing.py" />
      <source>&lt;{tag}&gt;, element {element}</source>
      <translation>&lt;{tag}&gt;, élément {element}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/drawing.py" />
      <source>it encloses no area</source>
      <translation>n’entoure aucune zone</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/drawing.py" />
      <source>it has more than {limit:,} shapes</source>
      <translation>il a plus de {limit:,} formes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/drawing.py" />
      <source>its coordinates are out of range</source>
      <translation>ses coordonnées sont hors limites</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/drawing.py" />
      <source>its transform cannot be read</source>
      <translation>sa transformation est illisible</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/expansion.py" />
      <source>its copies of copies (“use”) make too large a drawing</source>
      <translation>ses copies de copies (« use ») donnent un dessin trop grand</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/expansion.py" />
      <source>its copies (“use”) are nested more than {limit} levels deep</source>
      <translation>ses copies (« use ») sont imbriquées sur plus de {limit} niveaux</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/expansion.py" />
      <source>it has more than {limit:,} points</source>
      <translation>il a plus de {limit:,} points</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/filling.py" />
      <source>its outline is too tangled</source>
      <translation>son contour est trop enchevêtré</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/overlaps.py" />
      <source>over {limit:,} pairs of its shapes lie on one another</source>
      <translation>plus de {limit:,} paires de ses formes se superposent</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/overlaps.py" />
      <source>other lands are painted over it</source>
      <translation>d’autres territoires sont peints par-dessus</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>taken for a line</source>
      <translation>prise pour une ligne</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>hidden in the drawing</source>
      <translation>masquée dans le dessin</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>taken for a marker</source>
      <translation>prise pour un repère</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>named like decoration</source>
      <translation>nommée comme un ornement</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>a copy of another shape</source>
      <translation>copie d’une autre forme</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>taken for a background</source>
      <translation>prise pour un fond</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>named like scenery</source>
      <translation>nommée comme un décor</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>shown a second time</source>
      <translation>affichée une seconde fois</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>nameless among named lands</source>
      <translation>sans nom parmi des territoires nommés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>taken for water</source>
      <translation>prise pour de l’eau</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>cut off by the page's edge</source>
      <translation>coupée par le bord de la page</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/styles.py" />
      <source>its style sheet has too many rules for so many shapes</source>
      <translation>sa feuille de style a trop de règles pour autant de formes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/xml_tree.py" />
      <source>its XML entity “{name}” refers to something that is not read</source>
      <translation>son entité XML « {name} » renvoie à un contenu qui n’est pas lu</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/xml_tree.py" />
      <source>its XML entity “{name}” could swell beyond any sensible size</source>
      <translation>son entité XML « {name} » pourrait grossir démesurément</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/own_file.py" />
      <source>this is no pack, map, layout or session of GM Studio</source>
      <translation>ce n’est ni un pack, ni une carte, ni un parcours, ni une séance de GM Studio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/own_file.py" />
      <source>there is no file “{name}”</source>
      <translation>le fichier « {name} » n’existe pas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/own_file.py" />
      <source>two packs have the id “{id}”; give each an “id:” of its own</source>
      <translation>deux packs ont l’identifiant « {id} » ; donnez à chacun son propre « id: »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/own_file.py" />
      <source>the library has no pack “{name}”</source>
      <translation>la bibliothèque n’a pas de pack « {name} »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>this is a sound; put it under “sound:”</source>
      <translation>c’est un son ; mettez-le sous « sound: »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>two questions have the id “{id}”</source>
      <translation>deux questions ont l’identifiant « {id} »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>a pack needs a list of questions under “questions:”</source>
      <translation>un pack doit avoir une liste de questions sous « questions: »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>a file holds at most {limit:,} questions</source>
      <translation>un fichier contient au plus {limit:,} questions</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>“{key}” is ignored: it needs “version: {needed}”</source>
      <translation>« {key} » est ignoré : il faut « version: {needed} »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>“{key}” is ignored: it needs a sound or a video</source>
      <translation>« {key} » est ignoré : il faut un son ou une vidéo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>“{key}” is ignored: it needs {kinds}</source>
      <translation>« {key} » est ignoré : il faut {kinds}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>there is no key “{key}” here; did you mean “options”?</source>
      <translation>la clé « {key} » n’existe pas ici ; vouliez-vous dire « options » ?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_source.py" />
      <source>the pack holds no such file</source>
      <translation>le pack ne contient pas ce fichier</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_source.py" />
      <source>it holds more than one pack; zip each by itself</source>
      <translation>il contient plusieurs packs ; zippez chacun séparément</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_source.py" />
      <source>a picture must be within the pack's own folder</source>
      <translation>l’image doit se trouver dans le dossier du pack</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_source.py" />
      <source>the file may not be read</source>
      <translation>la lecture du fichier n’est pas autorisée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_source.py" />
      <source>there is no such file beside the pack</source>
      <translation>ce fichier ne se trouve pas à côté du pack</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/collector.py" />
      <source>the option that is marked as right is empty</source>
      <translation>l’option marquée comme juste est vide</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/collector.py" />
      <source>all of its options are the same</source>
      <translation>toutes ses options sont identiques</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/collector.py" />
      <source>it has no options, and its answer is not a number</source>
      <translation>elle n’a pas d’options, et sa réponse n’est pas un nombre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>it is locked with a password; save a copy without one</source>
      <translation>il est protégé par un mot de passe ; enregistrez une copie sans protection</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>Impress slides</source>
      <translation>Diaporama Impress</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>Writer document</source>
      <translation>Document Writer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>slide {number}</source>
      <translation>diapositive {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>table {number}</source>
      <translation>tableau {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>a picture that is anchored to its page</source>
      <translation>une image ancrée à sa page</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>paragraph {number}</source>
      <translation>paragraphe {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>a line over its letters</source>
      <translation>un trait au-dessus de ses lettres</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>a drop-down list</source>
      <translation>une liste déroulante</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>an embedded object</source>
      <translation>un objet incorporé</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>the cropping of a picture, which is shown whole</source>
      <translation>le rognage d’une image, affichée en entier</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>a drawing</source>
      <translation>un dessin</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>a form field</source>
      <translation>un champ de formulaire</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/office_package.py" />
      <source>a picture that is not in the file</source>
      <translation>une image absente du fichier</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/paragraph_builder.py" />
      <source>it holds more than the limit of {limit:,} pictures, or {size} MB of them</source>
      <translation>il dépasse la limite de {limit:,} images, ou de {size} Mo d’images</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/paragraph_builder.py" />
      <source>a sign of a special font</source>
      <translation>un signe d’une police spéciale</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/paragraph_builder.py" />
      <source>an equation that cannot be shown</source>
      <translation>une équation impossible à afficher</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/paragraph_builder.py" />
      <source>a picture that cannot be shown</source>
      <translation>une image impossible à afficher</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/paragraph_builder.py" />
      <source>a picture in EMF or WMF form</source>
      <translation>une image au format EMF ou WMF</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>this PDF is damaged, or was not copied to its end</source>
      <translation>ce PDF est endommagé ou n’a pas été copié en entier</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>this PDF is a scan, or holds only pictures, with no text to read; use the file that it was made from, or type the questions</source>
      <translation>ce PDF est numérisé ou ne contient que des images, sans texte à lire ; utilisez le fichier d’origine, ou saisissez les questions</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>PDF</source>
      <translation>PDF</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>it has more than the limit of {limit} pages</source>
      <translation>il dépasse la limite de {limit} pages</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>it has more than {limit:,} characters</source>
      <translation>il a plus de {limit:,} caractères</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>the look of a scanned page, whose text may be misread</source>
      <translation>l’aspect d’une page numérisée, dont le texte peut être mal lu</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>a page without text</source>
      <translation>une page sans texte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>slanted text</source>
      <translation>du texte incliné</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>a note or a form field</source>
      <translation>une note ou un champ de formulaire</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>a small picture within the line, perhaps a formula</source>
      <translation>une petite image dans la ligne, peut-être une formule</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>page {page}, line {line}</source>
      <translation>page {page}, ligne {line}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>mathematics, which a PDF does not keep whole</source>
      <translation>des mathématiques, qu’un PDF ne conserve pas en entier</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf_page.py" />
      <source>a page has more than {limit:,} characters</source>
      <translation>une page a plus de {limit:,} caractères</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf_page.py" />
      <source>a page has more than {limit:,} objects, or they are over {depth} levels deep</source>
      <translation>une page a plus de {limit:,} objets, ou plus de {depth} niveaux d’imbrication</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pptx.py" />
      <source>PowerPoint slides</source>
      <translation>Diaporama PowerPoint</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pptx.py" />
      <source>it is damaged: the slide is missing</source>
      <translation>il est endommagé : la diapositive manque</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pptx.py" />
      <source>a chart</source>
      <translation>un graphique</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pptx.py" />
      <source>a sound or a film</source>
      <translation>un son ou un film</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/slides.py" />
      <source>it has more than the limit of {limit:,} slides</source>
      <translation>il dépasse la limite de {limit:,} diapositives</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/text.py" />
      <source>line {number}</source>
      <translation>ligne {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/text.py" />
      <source>a picture that is in another file</source>
      <translation>une image située dans un autre fichier</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/word.py" />
      <source>it is damaged: its text is missing</source>
      <translation>il est endommagé : son texte manque</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/word.py" />
      <source>Word document</source>
      <translation>Document Word</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/word.py" />
      <source>an embedded document</source>
      <translation>un document incorporé</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/word.py" />
      <source>an equation of MathType or of Word's old editor</source>
      <translation>une équation de MathType ou de l’ancien éditeur de Word</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/word.py" />
      <source>a field that Word works out, such as an old equation</source>
      <translation>un champ calculé par Word, comme une ancienne équation</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/corrections.py" />
      <source>your choice</source>
      <translation>votre choix</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/drafts.py" />
      <source>it has more than the limit of {limit:,} lines</source>
      <translation>il dépasse la limite de {limit:,} lignes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/drafts.py" />
      <source>marked as right in the file</source>
      <translation>marquée comme juste dans le fichier</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/drafts.py" />
      <source>it is a short-answer question, with no options</source>
      <translation>c’est une question à réponse courte, sans options</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/drafts.py" />
      <source>the mark in “{answer}” may be for decimals or thousands</source>
      <translation>le signe dans « {answer} » peut séparer les décimales ou les milliers</translation>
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
      <translation>Unicode (UTF-16, petit-boutiste)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Unicode (UTF-16, big-endian)</source>
      <translation>Unicode (UTF-16, gros-boutiste)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Unicode (UTF-32)</source>
      <translation>Unicode (UTF-32)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Western European (Windows)</source>
      <translation>Europe de l’Ouest (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Western European (Mac)</source>
      <translation>Europe de l’Ouest (Mac)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Western European (DOS)</source>
      <translation>Europe de l’Ouest (DOS)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Central European (Windows)</source>
      <translation>Europe centrale (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Central European (ISO)</source>
      <translation>Europe centrale (ISO)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Central European (Mac)</source>
      <translation>Europe centrale (Mac)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Central European (DOS)</source>
      <translation>Europe centrale (DOS)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Cyrillic (Windows)</source>
      <translation>Cyrillique (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Russian (KOI8)</source>
      <translation>Russe (KOI8)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Ukrainian (KOI8)</source>
      <translation>Ukrainien (KOI8)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Cyrillic (Mac)</source>
      <translation>Cyrillique (Mac)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Cyrillic (DOS)</source>
      <translation>Cyrillique (DOS)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Greek (Windows)</source>
      <translation>Grec (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Greek (ISO)</source>
      <translation>Grec (ISO)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Turkish (Windows)</source>
      <translation>Turc (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Hebrew (Windows)</source>
      <translation>Hébreu (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Arabic (Windows)</source>
      <translation>Arabe (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Baltic (Windows)</source>
      <translation>Balte (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Vietnamese (Windows)</source>
      <translation>Vietnamien (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Thai (Windows)</source>
      <translation>Thaï (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Japanese (Shift JIS)</source>
      <translation>Japonais (Shift JIS)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Japanese (EUC)</source>
      <translation>Japonais (EUC)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Simplified Chinese (GB)</source>
      <translation>Chinois simplifié (GB)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Traditional Chinese (Big5)</source>
      <translation>Chinois traditionnel (Big5)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Korean (Windows)</source>
      <translation>Coréen (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>“{encoding}” is not the name of a text encoding</source>
      <translation>« {encoding} » n’est pas le nom d’un encodage de texte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>this is not text, a spreadsheet or a document that holds questions</source>
      <translation>ce n’est ni un texte, ni un tableur, ni un document contenant des questions</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>The file does not say how its letters are stored; it was read as {name}.</source>
      <translation>Le fichier n’indique pas son encodage ; il a été lu en {name}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>GM Studio pack, one file with its pictures</source>
      <translation>Pack GM Studio, un seul fichier avec ses images</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>GM Studio pack as text</source>
      <translation>Pack GM Studio en texte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>Excel spreadsheet</source>
      <translation>Classeur Excel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>CSV table</source>
      <translation>Tableau CSV</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>Moodle GIFT</source>
      <translation>Moodle GIFT</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>{path}: the name must end in {choices}</source>
      <translation>{path} : le nom doit se terminer par {choices}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>{path}: the pack has no finished question to write</source>
      <translation>{path} : le pack n’a aucune question terminée à enregistrer</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>{n} unfinished questions</source>
      <translation>
        <numerusform>{n} question inachevée</numerusform>
        <numerusform>{n} questions inachevées</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>the pictures</source>
      <translation>les images</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>the sounds and videos</source>
      <translation>les sons et les vidéos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>description</source>
      <translation>description</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>authors</source>
      <translation>auteurs</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>licence</source>
      <translation>licence</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>language</source>
      <translation>langue</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>version</source>
      <translation>version</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>the pack's {parts}</source>
      <translation>les détails du pack ({parts})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>This file leaves out {parts}.</source>
      <translation>Ce fichier omet {parts}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>the pack is larger than the {limit} MB that can be read back; split it</source>
      <translation>le pack dépasse les {limit} Mo qui peuvent être relus ; scindez-le</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>{path}: the clip of “{text}” is missing</source>
      <translation>{path} : l’extrait de « {text} » manque</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>{path}: the picture of “{text}” is missing</source>
      <translation>{path} : l’image de « {text} » manque</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>{folder}: cannot be written: {cause}</source>
      <translation>{folder} : écriture impossible : {cause}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/file_numbers.py" />
      <source>The file does not show whether the mark in {number} stands before decimals or thousands.</source>
      <translation>Le fichier n’indique pas si le signe dans {number} sépare les décimales ou les milliers.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/file_numbers.py" />
      <source>Decimals follow a point: {number} is {value}</source>
      <translation>Point décimal : {number} vaut {value}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/file_numbers.py" />
      <source>Decimals follow a comma: {number} is {value}</source>
      <translation>Virgule décimale : {number} vaut {value}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>the file does not settle which option is right</source>
      <translation>le fichier ne permet pas de savoir quelle option est juste</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>more than one option is marked as right</source>
      <translation>plusieurs options sont marquées comme justes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>no answer is marked as right</source>
      <translation>aucune réponse n’est marquée comme juste</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>one option is marked as right, and its answer names another</source>
      <translation>une option est marquée comme juste, et sa réponse en désigne une autre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>Nothing in the file says which option is right.</source>
      <translation>Rien dans le fichier n’indique quelle option est juste.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>An answer may be the right option's own text, or its place among the options.</source>
      <translation>Une réponse peut être le texte de la bonne option, ou son rang.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>The file does not show whether its answers count the options from 0 or from 1.</source>
      <translation>Le fichier n’indique pas si ses réponses comptent les options à partir de 0 ou de 1.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>its answer “{answer}” may name one option or another</source>
      <translation>sa réponse « {answer} » peut désigner une option ou une autre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>its answer “{answer}” names more than one option</source>
      <translation>sa réponse « {answer} » désigne plusieurs options</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>its answer “{answer}” does not name one of its options</source>
      <translation>sa réponse « {answer} » ne désigne aucune de ses options</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>The answer is the right option's own text</source>
      <translation>La réponse est le texte de la bonne option</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>The answer is a letter, and A is the first option</source>
      <translation>La réponse est une lettre, et A est la première option</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>The answer is a number, and 1 is the first option</source>
      <translation>La réponse est un nombre, et 1 est la première option</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>The answer is a number, and 0 is the first option</source>
      <translation>La réponse est un nombre, et 0 est la première option</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>The first option is always the right one</source>
      <translation>La première option est toujours la bonne</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>The last option is always the right one</source>
      <translation>La dernière option est toujours la bonne</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/markup.py" />
      <source>a drawing or an embedded page is left out</source>
      <translation>un dessin ou une page incorporée est omis</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/markup.py" />
      <source>its table has become lines of text</source>
      <translation>son tableau est devenu des lignes de texte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/markup.py" />
      <source>its underlining is lost</source>
      <translation>son soulignement est perdu</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/markup.py" />
      <source>its struck text is left out</source>
      <translation>son texte barré est omis</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/markup.py" />
      <source>a formula could not be read</source>
      <translation>une formule n’a pas pu être lue</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/markup.py" />
      <source>of its languages, only the first is kept</source>
      <translation>seule la première de ses langues est conservée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/markup.py" />
      <source>“{name}” is not in the file, or is of a kind that cannot be shown</source>
      <translation>« {name} » est absent du fichier, ou d’un type impossible à afficher</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>only its first picture is kept</source>
      <translation>seule sa première image est conservée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>its options are pictures, or empty</source>
      <translation>ses options sont des images, ou sont vides</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>Moodle takes any text for the star in its answer</source>
      <translation>Moodle accepte n’importe quel texte à la place de l’astérisque de sa réponse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>its tolerance is not a number, and is left out</source>
      <translation>sa tolérance n’est pas un nombre, et est omise</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>it has several right numbers, and only the first is kept</source>
      <translation>elle a plusieurs nombres justes, et seul le premier est conservé</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>it is an essay question, which has no right answer</source>
      <translation>c’est une question de rédaction, sans bonne réponse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>it is a matching question, which the games cannot ask</source>
      <translation>c’est une question d’appariement, que les jeux ne peuvent pas poser</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>it is only a text, with no answers</source>
      <translation>ce n’est qu’un texte, sans réponses</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>it is a text with gaps to fill, which the games cannot ask</source>
      <translation>c’est un texte à trous, que les jeux ne peuvent pas poser</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/gift.py" />
      <source>its answers need one {{ before them and one }} after them</source>
      <translation>ses réponses demandent une {{ avant et une }} après</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/gift_writing.py" />
      <source>the questions' own seconds</source>
      <translation>les secondes propres aux questions</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/gift_writing.py" />
      <source>the form of fractions and percentages (they become decimals)</source>
      <translation>la forme des fractions et pourcentages (ils deviennent des décimaux)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/gift_writing.py" />
      <source>the exact “-&gt;” of a worded answer (Moodle needs a star within it)</source>
      <translation>le « -&gt; » exact d’une réponse écrite (Moodle y exige un astérisque)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/xml_export.py" />
      <source>this XML is no question bank of Moodle; export it as “Moodle XML”</source>
      <translation>ce XML n’est pas une banque de questions Moodle ; exportez-la au format « XML Moodle »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/xml_export.py" />
      <source>question {number}</source>
      <translation>question {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/xml_export.py" />
      <source>the pictures in its options are left out</source>
      <translation>les images de ses options sont omises</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/xml_export.py" />
      <source>the games cannot ask Moodle's “{kind}” questions</source>
      <translation>les jeux ne peuvent pas poser les questions « {kind} » de Moodle</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/offers.py" />
      <source>wrong options from other answers</source>
      <translation>mauvaises options tirées d’autres réponses</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/offers.py" />
      <source>the file has too few other answers to make its wrong options of</source>
      <translation>le fichier a trop peu d’autres réponses pour en tirer ses mauvaises options</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/own_pack.py" />
      <source>GM Studio pack</source>
      <translation>Pack GM Studio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/__init__.py" />
      <source>a text is longer than the limit of {limit:,} characters</source>
      <translation>un texte dépasse la limite de {limit:,} caractères</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/__init__.py" />
      <source>the file can be read in two ways, which give it different keys</source>
      <translation>le fichier se lit de deux façons, qui donnent des solutions différentes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/answers_within.py" />
      <source>the answer that stands with it</source>
      <translation>la réponse qui l’accompagne</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/answers_within.py" />
      <source>the letter in its brackets</source>
      <translation>la lettre entre parenthèses</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>It may be two questions that ran together.</source>
      <translation>Ce sont peut-être deux questions accolées.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>its answer may be that of another question</source>
      <translation>sa réponse est peut-être celle d’une autre question</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>One of its options may be missing.</source>
      <translation>Il manque peut-être l’une de ses options.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>its answer counts options, and one of them may be missing</source>
      <translation>sa réponse compte les options, et il en manque peut-être une</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>Its last option may be no option.</source>
      <translation>Sa dernière option n’en est peut-être pas une.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>It asks for several options, and only one is right.</source>
      <translation>Elle demande plusieurs options, et une seule est juste.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>A number in one of its options may be a page's number.</source>
      <translation>Un nombre dans l’une de ses options est peut-être un numéro de page.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>what tells its options apart could not be read</source>
      <translation>ce qui distingue ses options n’a pas pu être lu</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>its answer may be the first of its options</source>
      <translation>sa réponse est peut-être la première de ses options</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>its answer is a letter, and its options were not found</source>
      <translation>sa réponse est une lettre, et ses options sont introuvables</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>It has no text of its own, and took that of a line above.</source>
      <translation>Faute de texte, elle a pris celui d’une ligne précédente.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>It may need the passage, table or picture that stands above it.</source>
      <translation>Elle a peut-être besoin du passage, du tableau ou de l’image qui la précède.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>Left out: {what}.</source>
      <translation>Omis : {what}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>One of its options is empty, and was left out.</source>
      <translation>L’une de ses options est vide, et a été omise.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>it has several answer lines, which may be its options</source>
      <translation>elle a plusieurs lignes de réponse, qui sont peut-être ses options</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>it has two answer lines</source>
      <translation>elle a deux lignes de réponse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>its answer line and the answer key differ</source>
      <translation>sa ligne de réponse et le corrigé diffèrent</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>a further picture</source>
      <translation>une autre image</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/flattening.py" />
      <source>the layout of a table</source>
      <translation>la mise en page d’un tableau</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/key_sections.py" />
      <source>the file's answer key</source>
      <translation>le corrigé du fichier</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/labelled.py" />
      <source>its answer line</source>
      <translation>sa ligne de réponse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/leftovers.py" />
      <source>its answer may go on in the line below</source>
      <translation>sa réponse continue peut-être à la ligne suivante</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>two of its options are marked, each in another way</source>
      <translation>deux de ses options sont marquées, chacune à sa façon</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>your mark</source>
      <translation>votre marque</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>one option is set differently, but most questions have no such mark</source>
      <translation>une option a une autre mise en forme, mais la plupart des questions n’ont pas cette marque</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>one option is red, and the file's right ones are green</source>
      <translation>une option est en rouge, et les bonnes options du fichier sont en vert</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>A second option may be marked too.</source>
      <translation>Une seconde option est peut-être marquée aussi.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>marked with {sign} in the document</source>
      <translation>marquée par {sign} dans le document</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>bold in the document</source>
      <translation>en gras dans le document</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>italic in the document</source>
      <translation>en italique dans le document</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>underlined in the document</source>
      <translation>soulignée dans le document</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>highlighted in the document</source>
      <translation>surlignée dans le document</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>coloured in the document</source>
      <translation>en couleur dans le document</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>set differently in the document</source>
      <translation>mise en forme autrement dans le document</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/witnesses.py" />
      <source>the answer key has more or fewer entries than there are questions</source>
      <translation>le corrigé a plus ou moins d’entrées qu’il n’y a de questions</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/witnesses.py" />
      <source>the file calls its answer wrong</source>
      <translation>le fichier dit que sa réponse est fausse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/witnesses.py" />
      <source>its answer's letter and words do not name the same option</source>
      <translation>la lettre et le texte de sa réponse ne désignent pas la même option</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/witnesses.py" />
      <source>the file's answers do not fit its questions in other places</source>
      <translation>ailleurs dans le fichier, les réponses ne correspondent pas aux questions</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/witnesses.py" />
      <source>The key's numbers are not those of the questions.</source>
      <translation>Les numéros du corrigé ne sont pas ceux des questions.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/wording.py" />
      <source>the letter in its blank</source>
      <translation>la lettre dans son blanc</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>The pasted text</source>
      <translation>Le texte collé</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>it is larger than the limit of {limit} MB</source>
      <translation>il dépasse la limite de {limit} Mo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>nothing in it looks like a question. Give each question a row of a spreadsheet, or type it with its options below it as “A) …” and “B) …”, and then a line such as “Answer: B”</source>
      <translation>rien n’y ressemble à une question. Mettez chaque question sur une ligne de tableur, ou saisissez-la avec ses options dessous, comme « A) … » et « B) … », puis une ligne comme « Réponse : B »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this zip is no file of questions; if it holds such files, unpack it</source>
      <translation>ce zip n’est pas un fichier de questions ; s’il en contient, décompressez-le</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>This GIFT document's pictures and objects are left out; it may need one.</source>
      <translation>Les images et objets de ce document GIFT sont omis ; elle en a peut-être besoin.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is an old Word document; save it as .docx, or copy the questions from it and paste them</source>
      <translation>c’est un ancien document Word ; enregistrez-le en .docx, ou copiez-collez ses questions</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is an old PowerPoint presentation; save it as .pptx</source>
      <translation>c’est une ancienne présentation PowerPoint ; enregistrez-la en .pptx</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>it is empty</source>
      <translation>il est vide</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a web page; copy the questions from it and paste them</source>
      <translation>c’est une page web ; copiez-collez ses questions</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a drawing; export it as a PDF</source>
      <translation>c’est un dessin ; exportez-le en PDF</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is an e-book; copy the questions from it and paste them</source>
      <translation>c’est un livre numérique ; copiez-collez ses questions</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a binary Excel workbook; save it as .xlsx</source>
      <translation>c’est un classeur Excel binaire ; enregistrez-le en .xlsx</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a Keynote file; export it as .pptx</source>
      <translation>c’est un fichier Keynote ; exportez-le en .pptx</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a Pages or Numbers file; export it as .docx or .xlsx</source>
      <translation>c’est un fichier Pages ou Numbers ; exportez-le en .docx ou .xlsx</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a Moodle backup; export its questions as Moodle XML</source>
      <translation>c’est une sauvegarde Moodle ; exportez ses questions en XML Moodle</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a picture; to show it with a question, drop it on that question in the editor</source>
      <translation>c’est une image ; pour l’afficher avec une question, déposez-la sur cette question dans l’éditeur</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a Rich Text document; save it as .docx, or copy the questions from it and paste them</source>
      <translation>c’est un document RTF ; enregistrez-le en .docx, ou copiez-collez ses questions</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a sound or a video; drop it on its question in the editor</source>
      <translation>c’est un son ou une vidéo ; déposez ce fichier sur sa question dans l’éditeur</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a database; if it is Anki's, export a deck from Anki as .apkg</source>
      <translation>c’est une base de données ; si elle vient d’Anki, exportez un paquet depuis Anki en .apkg</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is an archive; unpack it, and import what it holds</source>
      <translation>c’est une archive ; décompressez-la et importez son contenu</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/safe_xml.py" />
      <source>its XML declares entities, which are not read; export it again</source>
      <translation>son XML déclare des entités, qui ne sont pas lues ; exportez-le de nouveau</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki.py" />
      <source>card {number}</source>
      <translation>carte {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki.py" />
      <source>it is longer than the limit of {limit:,} characters</source>
      <translation>la limite de {limit:,} caractères est dépassée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki.py" />
      <source>Anki draws this card with a script, so check its answer</source>
      <translation>Anki dessine cette carte avec un script ; vérifiez sa réponse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki.py" />
      <source>the card's gap</source>
      <translation>le trou de la carte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki.py" />
      <source>the card's field “{name}”</source>
      <translation>le champ « {name} » de la carte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki.py" />
      <source>its back has several fields, and the first is the answer</source>
      <translation>son verso a plusieurs champs, et le premier est la réponse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki.py" />
      <source>it hides a part of a picture, which the games cannot</source>
      <translation>elle masque une partie d’image, ce que les jeux ne font pas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki_collection.py" />
      <source>this Anki deck cannot be read; in Anki, export it again with “Support older Anki versions” ticked, or as “Notes in Plain Text”</source>
      <translation>ce paquet Anki est illisible ; dans Anki, réexportez-le en cochant la prise en charge des anciennes versions, ou comme « Notes en texte »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/asking.py" />
      <source>a clip that goes with its answer is left out</source>
      <translation>un extrait qui accompagne sa réponse est omis</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/asking.py" />
      <source>only its first picture and its first clip are kept</source>
      <translation>seuls sa première image et son premier extrait sont conservés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/asking.py" />
      <source>one of its options cannot be shown</source>
      <translation>l’une de ses options ne peut pas être affichée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/asking.py" />
      <source>What is this?</source>
      <translation>Qu’est-ce que c’est ?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/asking.py" />
      <source>an option keeps one picture, and no clip</source>
      <translation>une option garde une seule image, et aucun extrait</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/h5p.py" />
      <source>the games cannot ask “{kind}” questions</source>
      <translation>les jeux ne peuvent pas poser les questions « {kind} »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/h5p.py" />
      <source>its JSON is nested more than {limit} levels deep</source>
      <translation>son JSON est imbriqué sur plus de {limit} niveaux</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/h5p.py" />
      <source>H5P puts the right option first</source>
      <translation>H5P met la bonne option en premier</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/h5p.py" />
      <source>the back of the card</source>
      <translation>le verso de la carte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/qti.py" />
      <source>this course package holds no quiz; export the quiz as QTI 1.2 or 2.1</source>
      <translation>ce paquet de cours ne contient aucun quiz ; exportez le quiz en QTI 1.2 ou 2.1</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/qti.py" />
      <source>its numbers change each time that it is asked</source>
      <translation>ses nombres changent chaque fois qu’elle est posée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/qti.py" />
      <source>it asks for several answers at once, which the games cannot</source>
      <translation>elle demande plusieurs réponses à la fois, ce que les jeux ne font pas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/appearance.py" />
      <source>a cell's formula or picture could not be read</source>
      <translation>la formule ou l’image d’une cellule n’a pas pu être lue</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/cells.py" />
      <source>a table has at most {limit} columns</source>
      <translation>un tableau a au plus {limit} colonnes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/cells.py" />
      <source>row {number}</source>
      <translation>ligne {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/cells.py" />
      <source>a table has at most {limit:,} rows</source>
      <translation>un tableau a au plus {limit:,} lignes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/delimited.py" />
      <source>Tab-separated table</source>
      <translation>Tableau séparé par des tabulations</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/extents.py" />
      <source>OpenDocument spreadsheet</source>
      <translation>Classeur OpenDocument</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/extents.py" />
      <source>this is a binary Excel workbook; save it as xlsx</source>
      <translation>c’est un classeur Excel binaire ; enregistrez-le en xlsx</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/extents.py" />
      <source>a sheet spans {height:,} rows and {width:,} columns, more than the limit of {limit:,} cells; look for a stray cell far from the questions</source>
      <translation>une feuille s’étend sur {height:,} lignes et {width:,} colonnes, au-delà de la limite de {limit:,} cellules ; cherchez une cellule isolée loin des questions</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/guessing.py" />
      <source>Column {number} may name the right option, but no title says so.</source>
      <translation>La colonne {number} désigne peut-être la bonne option, mais aucun titre ne le dit.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/guessing.py" />
      <source>Column {number} may name the right option, or hold something else.</source>
      <translation>La colonne {number} peut désigner la bonne option, ou contenir autre chose.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/guessing.py" />
      <source>Column {number} may name the right option, or be a level or a round.</source>
      <translation>La colonne {number} peut désigner la bonne option, un niveau ou une manche.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/guessing.py" />
      <source>Column {number} or column {column} may name the right option.</source>
      <translation>La colonne {number} ou la colonne {column} peut désigner la bonne option.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/guessing.py" />
      <source>Column {number} may be the first option, or something else.</source>
      <translation>La colonne {number} peut être la première option, ou autre chose.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/kind_columns.py" />
      <source>the seconds are a whole number, not “{text}”</source>
      <translation>les secondes sont un nombre entier, pas « {text} »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/lone_answers.py" />
      <source>it has no answer</source>
      <translation>elle n’a pas de réponse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/lone_answers.py" />
      <source>it holds only numbers, and no question</source>
      <translation>elle ne contient que des nombres, sans question</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/lone_answers.py" />
      <source>the answer in its row; exact, as it is worked out</source>
      <translation>la réponse sur sa ligne ; exacte, car elle se calcule</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/lone_answers.py" />
      <source>the mark in {answer} may be for decimals or thousands</source>
      <translation>le signe dans {answer} peut séparer les décimales ou les milliers</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/row_pictures.py" />
      <source>it has more than one picture, and only the first is kept</source>
      <translation>elle a plusieurs images, et seule la première est conservée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/row_pictures.py" />
      <source>its picture may belong to the next question</source>
      <translation>son image appartient peut-être à la question suivante</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/row_pictures.py" />
      <source>a drawing, chart or picture in its row could not be kept</source>
      <translation>un dessin, un graphique ou une image de sa ligne n’a pas pu être conservé</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>the answer in its row</source>
      <translation>la réponse sur sa ligne</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>marked as right in its row</source>
      <translation>marquée comme juste sur sa ligne</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>the column of right answers</source>
      <translation>la colonne des bonnes réponses</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>its letter in the answer column</source>
      <translation>sa lettre dans la colonne des réponses</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>its text in the answer column</source>
      <translation>son texte dans la colonne des réponses</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>its number in the answer column, counted from 1</source>
      <translation>son numéro dans la colonne des réponses, à partir de 1</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>its number in the answer column, counted from 0</source>
      <translation>son numéro dans la colonne des réponses, à partir de 0</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>its place among the options, as you chose</source>
      <translation>son rang parmi les options, selon votre choix</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>“{name}” is only named in the file</source>
      <translation>« {name} » est seulement cité dans le fichier</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>it has more cells than the other rows; a text with a separator in it needs quotes</source>
      <translation>elle a plus de cellules que les autres lignes ; un texte contenant le séparateur doit être entre guillemets</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>it is of a kind that has no right answer</source>
      <translation>elle est d’un type sans bonne réponse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>the one cell in another style</source>
      <translation>la seule cellule d’un autre style</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/sheets.py" />
      <source>there is nothing in it</source>
      <translation>il n’y a rien dedans</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/sheets.py" />
      <source>sheet {name}</source>
      <translation>feuille {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/sheets.py" />
      <source>table from column {number}</source>
      <translation>tableau à partir de la colonne {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/sheets.py" />
      <source>it has no sheet “{name}” with anything in it, only {names}</source>
      <translation>il n’a pas de feuille « {name} » remplie, seulement {names}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/sheets.py" />
      <source>it is hidden</source>
      <translation>elle est masquée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/sheets.py" />
      <source>it does not seem to hold questions</source>
      <translation>elle ne semble pas contenir de questions</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/workbook.py" />
      <source>Bold type, colours, powers, number formats and pictures cannot be read from an old xls file. If it has any, save it as xlsx and bring that in.</source>
      <translation>Le gras, les couleurs, les exposants, les formats de nombres et les images d’un ancien fichier xls sont illisibles. S’il en contient, enregistrez-le en xlsx et importez celui-ci.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/workbook.py" />
      <source>the whole file</source>
      <translation>tout le fichier</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/workbook.py" />
      <source>it is protected by a password; save a copy without one</source>
      <translation>il est protégé par un mot de passe ; enregistrez une copie sans protection</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/workbook.py" />
      <source>it is damaged, or is not an xlsx, xls or ods spreadsheet</source>
      <translation>il est endommagé, ou n’est pas un classeur xlsx, xls ou ods</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/workbook.py" />
      <source>the sheet's formats and pictures could not be read</source>
      <translation>les formats et les images de la feuille n’ont pas pu être lus</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/workbook.py" />
      <source>a sign could not be read</source>
      <translation>un signe n’a pas pu être lu</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Unit</source>
      <translation>Unité</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Note</source>
      <comment>column</comment>
      <translation>Explication</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Tags</source>
      <comment>column</comment>
      <translation>Thèmes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Question</source>
      <translation>Question</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Right answer</source>
      <translation>Bonne réponse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Wrong answer {number}</source>
      <translation>Mauvaise réponse {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Difficulty</source>
      <translation>Difficulté</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Source</source>
      <translation>Source</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Write a question on each row, with its right answer and one to five wrong ones.</source>
      <translation>Écrivez une question par ligne, avec sa bonne réponse et une à cinq mauvaises.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>For a guess, give a number as the right answer and no wrong ones. The rest is optional.</source>
      <translation>Pour une estimation, donnez un nombre comme bonne réponse, et aucune mauvaise. Le reste est facultatif.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Then save this file, and drop it on GM Studio's window.</source>
      <translation>Enregistrez ensuite ce fichier et déposez-le sur la fenêtre de GM Studio.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>easy</source>
      <translation>facile</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>medium</source>
      <translation>moyen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>hard</source>
      <translation>difficile</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>question {number}: a cell in Excel holds at most {limit:,} characters</source>
      <translation>question {number} : une cellule Excel contient au plus {limit:,} caractères</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/trivia_json.py" />
      <source>the JSON is broken ({cause})</source>
      <translation>le JSON est endommagé ({cause})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/trivia_json.py" />
      <source>its options are not a list</source>
      <translation>ses options ne sont pas une liste</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/trivia_qa.py" />
      <source>no line with ^ gives its answer</source>
      <translation>aucune ligne avec ^ ne donne sa réponse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/trivia_qa.py" />
      <source>more than one line with ^ gives its answer</source>
      <translation>plusieurs lignes avec ^ donnent sa réponse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/trivia_qa.py" />
      <source>its answer “{answer}” is none of its options</source>
      <translation>sa réponse « {answer} » n’est aucune de ses options</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed/text.py" />
      <source>Typed questions</source>
      <translation>Questions en texte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>A key has at most {limit:,} characters.</source>
      <translation>Un corrigé a au plus {limit:,} caractères.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>Answers: {given}. Open questions: {open}. Check that each has met its own.</source>
      <translation>Réponses : {given}. Questions en attente : {open}. Vérifiez que chacune a la sienne.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>No question has this number.</source>
      <translation>Aucune question n’a ce numéro.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>Several questions have this number.</source>
      <translation>Plusieurs questions ont ce numéro.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>The key has this number more than once.</source>
      <translation>Ce numéro figure plusieurs fois dans le corrigé.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>It has another key already, which stays.</source>
      <translation>Elle a déjà une autre solution, qui reste.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>“{said}” may be an option or its place. Give its letter.</source>
      <translation>« {said} » peut être une option ou son rang. Donnez sa lettre.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>It has no option “{said}”.</source>
      <translation>Elle n’a pas d’option « {said} ».</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/worded_keys.py" />
      <source>nothing in the file shows that “{answer}” is its answer</source>
      <translation>rien dans le fichier ne montre que « {answer} » est sa réponse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/worded_keys.py" />
      <source>most of the file's answers would be “{answer}”</source>
      <translation>la plupart des réponses du fichier seraient « {answer} »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/worded_keys.py" />
      <source>its answer “{answer}” looks like a list of options</source>
      <translation>sa réponse « {answer} » ressemble à une liste d’options</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/worded_keys.py" />
      <source>its answer “{answer}” names an option that was not read</source>
      <translation>sa réponse « {answer} » désigne une option qui n’a pas été lue</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/worded_keys.py" />
      <source>“{answer}” does not look like an answer</source>
      <translation>« {answer} » ne ressemble pas à une réponse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/record_file.py" />
      <source>{path}:1: the file is empty</source>
      <translation>{path}:1 : le fichier est vide</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/record_file.py" />
      <source>{path}:{line}: {escape} is only half of a character</source>
      <translation>{path}:{line} : {escape} n’est que la moitié d’un caractère</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/record_file.py" />
      <source>{place}: this is not valid JSON: {cause}</source>
      <translation>{place} : JSON non valide : {cause}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/record_file.py" />
      <source>{path}: is nested too deeply to be a record</source>
      <translation>{path} : trop imbriqué pour être un relevé de partie</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/session_file.py" />
      <source>the language is a code such as en, de or pt-BR</source>
      <translation>la langue est un code comme en, de ou pt-BR</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/session_file.py" />
      <source>game: expected {wanted}</source>
      <translation>game : attendu {wanted}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/xml_errors.py" />
      <source>its XML is nested more than {limit} levels deep</source>
      <translation>son XML est imbriqué sur plus de {limit} niveaux</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/xml_errors.py" />
      <source>its XML has more than {limit:,} elements</source>
      <translation>son XML a plus de {limit:,} éléments</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/xml_errors.py" />
      <source>the XML is broken ({cause})</source>
      <translation>le XML est endommagé ({cause})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/xml_errors.py" />
      <source>its XML is in an encoding that is not known</source>
      <translation>l’encodage de son XML est inconnu</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>a file holds one document; remove the “---” above</source>
      <translation>un fichier contient un seul document ; retirez le « --- » au-dessus</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>text that starts with &amp; needs quotes around it</source>
      <translation>un texte commençant par &amp; doit être entre guillemets</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>nested deeper than the limit of {limit} levels</source>
      <translation>la limite de {limit} niveaux d’imbrication est dépassée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>text that starts with ! needs quotes around it</source>
      <translation>un texte commençant par ! doit être entre guillemets</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>text that starts with * needs quotes around it</source>
      <translation>un texte commençant par * doit être entre guillemets</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>aliases repeat more than {limit} values</source>
      <translation>les alias répètent plus de {limit} valeurs</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>text that starts with [ or {{ needs quotes around it</source>
      <translation>un texte commençant par [ ou {{ doit être entre guillemets</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>“{key}” is given twice; is a “-” missing?</source>
      <translation>« {key} » figure deux fois ; manque-t-il un « - » ?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>“&lt;&lt;” merges keys with values, such as “&lt;&lt;: *common”</source>
      <translation>« &lt;&lt; » fusionne des clés avec des valeurs, comme « &lt;&lt;: *common »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>{path}:{line}: holds characters that are not text</source>
      <translation>{path}:{line} : contient des caractères qui ne sont pas du texte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>is a closing quote missing?</source>
      <translation>manque-t-il un guillemet fermant ?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>check the indentation, and put quotes around text with a colon in it</source>
      <translation>vérifiez l’indentation, et mettez entre guillemets tout texte contenant un deux-points</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>indent with spaces, not tabs</source>
      <translation>indentez avec des espaces, pas des tabulations</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>put quotes around text that starts with a sign</source>
      <translation>mettez entre guillemets tout texte commençant par un signe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>close the bracket of line {line}, or quote its texts</source>
      <translation>fermez le crochet de la ligne {line}, ou mettez ses textes entre guillemets</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>this is not valid YAML: {problem}</source>
      <translation>YAML non valide : {problem}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/adjacency.py" />
      <source>A land cannot border itself.</source>
      <translation>Un territoire ne peut pas être son propre voisin.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/coarsening.py" />
      <source>There are no lands to simplify.</source>
      <translation>Il n’y a aucun territoire à simplifier.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/coarsening.py" />
      <source>The outlines are as simple as they can be.</source>
      <translation>Les contours ne peuvent pas être plus simples.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/copying.py" />
      <source>There is no free ground on the sheet that is large enough for a copy.</source>
      <translation>La feuille n’a pas assez d’espace libre pour une copie.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/cropping.py" />
      <source>That is too small to be the whole map.</source>
      <translation>C’est trop petit pour être toute la carte.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/cropping.py" />
      <source>That would leave no land. Drag around the part to keep.</source>
      <translation>Il ne resterait aucun territoire. Entourez la partie à garder.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/drawing.py" />
      <source>There are lands there already. Split one of them, or draw on free ground.</source>
      <translation>Il y a déjà des territoires ici. Scindez-en un, ou dessinez sur un espace libre.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/grids.py" />
      <source>That is too small for so many lands.</source>
      <translation>C’est trop petit pour autant de territoires.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/grids.py" />
      <source>There are lands there already. Draw the grid on free ground.</source>
      <translation>Il y a déjà des territoires ici. Dessinez la grille sur un espace libre.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/grids.py" />
      <source>There are {names} names for {lands} lands. Add a row or a column.</source>
      <translation>Il y a {names} noms pour {lands} territoires. Ajoutez une rangée ou une colonne.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/lands.py" />
      <source>A land needs at least three points that are not in a line.</source>
      <translation>Un territoire demande au moins trois points non alignés.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/lands.py" />
      <source>A line needs two points or more.</source>
      <translation>Une ligne demande au moins deux points.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/lands.py" />
      <source>Draw the line right across a land, from one side to the other.</source>
      <translation>Tracez la ligne à travers un territoire, d’un bord à l’autre.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/lands.py" />
      <source>Choose two lands or more to merge.</source>
      <translation>Choisissez au moins deux territoires à fusionner.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/lands.py" />
      <source>There is no scenery there to make a land of.</source>
      <translation>Il n’y a pas de décor ici dont faire un territoire.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/lands.py" />
      <source>“{name}” would lie on “{other}”.</source>
      <translation>« {name} » recouvrirait « {other} ».</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/merging.py" />
      <source>That would leave only one land, and a map needs two.</source>
      <translation>Il ne resterait qu’un territoire, et une carte en demande deux.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/points.py" />
      <source>Borders meet at this point, so it can be moved but not removed.</source>
      <translation>Des frontières se rejoignent en ce point : on peut le déplacer, pas le retirer.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/points.py" />
      <source>There is no point of an outline there.</source>
      <translation>Il n’y a pas de point de contour ici.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/points.py" />
      <source>“{name}” needs at least three points.</source>
      <translation>« {name} » demande au moins trois points.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/points.py" />
      <source>The outline of the scenery would cross itself.</source>
      <translation>Le contour du décor se croiserait.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/points.py" />
      <source>The outline of “{name}” would cross itself.</source>
      <translation>Le contour de « {name} » se croiserait.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/points.py" />
      <source>“{name}” would run over “{other}”.</source>
      <translation>« {name} » déborderait sur « {other} ».</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/reshaping.py" />
      <source>That is too small to be a land.</source>
      <translation>C’est trop petit pour un territoire.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/reshaping.py" />
      <source>A map can have at most {limit:,} lands.</source>
      <translation>Une carte a au plus {limit:,} territoires.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/reshaping.py" />
      <source>That would leave nothing of “{name}”.</source>
      <translation>Il ne resterait rien de « {name} ».</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/grouping.py" />
      <source>The map has {parts} parts that no border or link joins, so it needs that many lands.</source>
      <translation>La carte a {parts} parties sans frontière ni liaison entre elles : il faut autant de territoires.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/island.py" />
      <source>An island has from {least} to {limit} lands.</source>
      <translation>Une île a de {least} à {limit} territoires.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/map_checks.py" />
      <source>“{name}” has no name of its own yet</source>
      <translation>« {name} » n’a pas encore de vrai nom</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/map_checks.py" />
      <source>“{name}” has the same name as “{other}”</source>
      <translation>« {name} » a le même nom que « {other} »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/map_checks.py" />
      <source>{count} more</source>
      <translation>{count} de plus</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/geometry/map_checks.py" />
      <source>{lands} are cut off from the rest; add a border or a sea link</source>
      <translation>
        <numerusform>{lands} n’a aucun lien avec le reste ; ajoutez une frontière ou une liaison maritime</numerusform>
        <numerusform>{lands} n’ont aucun lien avec le reste ; ajoutez une frontière ou une liaison maritime</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/map_checks.py" />
      <source>“{name}” overlaps “{other}”</source>
      <translation>« {name} » chevauche « {other} »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/map_checks.py" />
      <source>“{name}” is too small for a circle on a projector; merge it with a neighbour</source>
      <translation>un jeton projeté ne tient pas dans « {name} » ; fusionnez ce territoire avec un voisin</translation>
    </message>
    <message>
      <location filename="../../gm_studio/logbook.py" />
      <source>Something went wrong ({kind}: {error}). The details are in {path}</source>
      <translation>Une erreur s’est produite ({kind} : {error}). Les détails sont dans {path}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/commands.py" />
      <source>The game has moved on.</source>
      <translation>La partie a déjà avancé.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/commands.py" />
      <source>There is no clock now.</source>
      <translation>Il n’y a pas de chrono en ce moment.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/commands.py" />
      <source>That answer was for another question.</source>
      <translation>Cette réponse était pour une autre question.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/hub.py" />
      <source>The address has changed: phones must join again.</source>
      <translation>L’adresse a changé : les téléphones doivent se reconnecter.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/server.py" />
      <source>another program is using that port</source>
      <translation>un autre programme utilise ce port</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/server.py" />
      <source>this computer does not have that address</source>
      <translation>cet ordinateur n’a pas cette adresse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/server.py" />
      <source>port {port}</source>
      <translation>port {port}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/server.py" />
      <source>Phones cannot be served at {place}: {cause}.</source>
      <translation>Impossible d’accueillir les téléphones ({place}) : {cause}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/server.py" />
      <source>The phones met an error ({cause}). Play can go on with paper.</source>
      <translation>Erreur avec les téléphones ({cause}). La partie peut continuer sur papier.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/forecast/fit.py" />
      <source>A game needs at least one minute.</source>
      <translation>Une partie demande au moins une minute.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/forecast/fit_questions.py" />
      <source>Choose some right-or-wrong questions first.</source>
      <translation>Choisissez d’abord des questions « juste ou faux ».</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/forecast/pace.py" />
      <source>Teams are equally good and get {right}% right. Choosing a land takes {pick}, a question for all teams {choice}, and a guess {guess}.</source>
      <translation>Les équipes sont de même niveau et ont {right} % de bonnes réponses. Choisir un territoire prend {pick}, une question pour tous {choice}, et une estimation {guess}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/forecast/pace.py" />
      <source>{n} seconds</source>
      <translation>
        <numerusform>{n} seconde</numerusform>
        <numerusform>{n} secondes</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/forecast/pace.py" />
      <source>This pace is assumed until you have played some games.</source>
      <translation>Ce rythme est supposé tant que vous n’avez pas joué quelques parties.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/forecast/pace.py" />
      <source>This pace comes from your last {n} games.</source>
      <translation>
        <numerusform>Ce rythme vient de {n} partie récente.</numerusform>
        <numerusform>Ce rythme vient de vos {n} dernières parties.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>land</source>
      <translation>un territoire</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>End this round</source>
      <comment>phase</comment>
      <translation>Terminer cette manche</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>Open claims and attacks lapse.</source>
      <translation>Les revendications et attaques en cours sont annulées.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>Claim</source>
      <translation>Revendiquer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>Take</source>
      <translation>Prendre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>Attack</source>
      <translation>Attaquer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/opening.py" />
      <source>The library has no map “{map}”.</source>
      <translation>La bibliothèque n’a pas de carte « {map} ».</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>A team may sit idle for {minutes} minutes.</source>
      <translation>Une équipe peut rester {minutes} minutes sans jouer.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>Every team answers every question now.</source>
      <translation>Désormais, chaque équipe répond à chaque question.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>A fallen castle no longer puts its team out.</source>
      <translation>La chute d’un château n’élimine plus son équipe.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>No guess is asked, since some are for two teams only.</source>
      <translation>Aucune estimation n’est posée, car certaines ne concernent que deux équipes.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>Fewer teams, or a clock for choosing, would help.</source>
      <translation>Moins d’équipes, ou un chrono pour choisir, aiderait.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>Keep every team busy</source>
      <translation>Faire jouer tout le monde</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>Every team has a castle of its own now.</source>
      <translation>Chaque équipe a maintenant son propre château.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>Place it anew</source>
      <translation>Le replacer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>Let teams claim anywhere when boxed in</source>
      <translation>Si encerclée, revendiquer partout</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>A boxed-in team may now claim any free land.</source>
      <translation>Une équipe encerclée peut maintenant revendiquer tout territoire libre.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>The map is in separate parts. Join them in its editor, or teams may be stuck.</source>
      <translation>La carte est en plusieurs morceaux. Reliez-les dans son éditeur, sinon des équipes risquent d’être bloquées.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>{teams} have nothing to claim.</source>
      <translation>{teams} : rien à revendiquer.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/entering.py" />
      <source>Only the teams that were asked may answer.</source>
      <translation>Seules les équipes interrogées peuvent répondre.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/entering.py" />
      <source>Such an answer is entered, not marked.</source>
      <translation>Une telle réponse se saisit, elle ne se coche pas.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/entering.py" />
      <source>The answer of {teams} is a near miss: mark it right or wrong.</source>
      <translation>La réponse de {teams} est presque juste : acceptez-la ou refusez-la.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/entering.py" />
      <source>There is no question at that step now.</source>
      <translation>Il n’y a plus de question à cette étape.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/entering.py" />
      <source>The questions have run out: add a pack, or ask one aloud.</source>
      <translation>Plus de questions : ajoutez un pack, ou posez-en une à l’oral.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/chart.py" />
      <source>Steps left to the finish</source>
      <translation>Pas jusqu’à l’arrivée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/chart.py" />
      <source>Turn</source>
      <translation>Tour</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/chart.py" />
      <source>Dotted: walled in</source>
      <translation>Pointillé : sans issue</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/dice.py" />
      <source>The colours are settled.</source>
      <translation>Les couleurs sont attribuées.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/dice.py" />
      <source>A die shows 1 to 6.</source>
      <translation>Un dé va de 1 à 6.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>cell</source>
      <translation>une case</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>End the game as a draw</source>
      <translation>Déclarer match nul</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Nobody wins. You can undo it.</source>
      <translation>Personne ne gagne. Vous pourrez revenir en arrière.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>The dice come first.</source>
      <translation>D’abord les dés.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Roll</source>
      <translation>Lancer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Place</source>
      <translation>Poser</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Step</source>
      <translation>Avancer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Nobody has come closer to the finish for {turns} turns.</source>
      <translation>Personne ne s’est rapproché de l’arrivée depuis {turns} tours.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/opening.py" />
      <source>The library has no layout “{layout}”.</source>
      <translation>La bibliothèque n’a pas de parcours « {layout} ».</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>It needs a title.</source>
      <translation>Il faut un titre.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>On {layout}, {problems}.</source>
      <translation>Sur {layout}, {problems}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>A series has at most {limit} cycles.</source>
      <translation>Un tournoi a au plus {limit} cycles.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/trial.py" />
      <source>Trying {title}</source>
      <translation>Essai : {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/trial.py" />
      <source>Player</source>
      <translation>Joueur</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/trial.py" />
      <source>Computer</source>
      <translation>Ordinateur</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>This step is not done yet.</source>
      <translation>Cette étape n’est pas terminée.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>This game cannot be shortened.</source>
      <translation>Cette partie ne peut pas être raccourcie.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>Set the right answer first.</source>
      <translation>Définissez d’abord la bonne réponse.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>No question has been revealed yet.</source>
      <translation>Aucune solution n’a encore été affichée.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>A pack holds one right answer for such a question.</source>
      <translation>Un pack ne garde qu’une bonne réponse pour une telle question.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/game.py" />
      <source>No team is choosing now.</source>
      <translation>Aucune équipe ne choisit en ce moment.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/game.py" />
      <source>It is the computer's turn.</source>
      <translation>C’est à l’ordinateur de jouer.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/game.py" />
      <source>No other question is left: add a pack, or ask one aloud.</source>
      <translation>Il ne reste aucune autre question : ajoutez un pack, ou posez-en une à l’oral.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/game.py" />
      <source>Play-off</source>
      <translation>Barrage</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/game.py" />
      <source>A question can be changed only before its reveal.</source>
      <translation>On ne peut changer de question qu’avant sa solution.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/history.py" />
      <source>There is nothing to undo.</source>
      <translation>Il n’y a rien à annuler.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/history.py" />
      <source>There is nothing to redo.</source>
      <translation>Il n’y a rien à rétablir.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/length.py" />
      <source>About {n} minutes, or {slow} if it runs slow</source>
      <translation>
        <numerusform>Environ {n} minute, ou {slow} si le jeu traîne</numerusform>
        <numerusform>Environ {n} minutes, ou {slow} si le jeu traîne</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Go on with the game</source>
      <translation>Reprendre la partie</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Start the game</source>
      <translation>Lancer la partie</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Begin {round}</source>
      <translation>Commencer : {round}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Show the question</source>
      <translation>Afficher la question</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Ask a question aloud</source>
      <translation>Poser une question à l’oral</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Move on</source>
      <translation>Continuer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>On to {round}</source>
      <translation>Ensuite : {round}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Show the final standings</source>
      <translation>Voir le classement final</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Back to the editor</source>
      <translation>Retour à l’éditeur</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Close the game</source>
      <translation>Fermer la partie</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Play the video</source>
      <translation>Lire la vidéo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Play the sound</source>
      <translation>Lire le son</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Start the clock ({seconds} s)</source>
      <translation>Lancer le chrono ({seconds} s)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Stop the clock</source>
      <translation>Arrêter le chrono</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Resume the clock</source>
      <translation>Relancer le chrono</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Set the right answer</source>
      <translation>Définir la bonne réponse</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Judge {n} near misses</source>
      <translation>
        <numerusform>Juger {n} cas limite</numerusform>
        <numerusform>Juger {n} cas limites</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Reveal the answer</source>
      <translation>Afficher la solution</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/opening.py" />
      <source>The library has no game {id}.</source>
      <translation>La bibliothèque n’a pas de partie {id}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/opening.py" />
      <source>its set-up</source>
      <translation>sa configuration</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/opening.py" />
      <source>step {number}</source>
      <translation>étape {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/opening.py" />
      <source>game {id} is damaged at {place}: {error}</source>
      <translation>la partie {id} est endommagée ({place}) : {error}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/opening.py" />
      <source>Every question of {title} is in this game already.</source>
      <translation>Toutes les questions de {title} sont déjà dans cette partie.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/question_preview.py" />
      <source>The room sees</source>
      <translation>La salle voit</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/question_preview.py" />
      <source>After the reveal</source>
      <translation>Avec la solution</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/host.py" />
      <source>End this round</source>
      <translation>Terminer cette manche</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/host.py" />
      <source>Its other questions are left out.</source>
      <translation>Ses autres questions sont omises.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/opening.py" />
      <source>This quiz has no questions. Choose a pack that has some.</source>
      <translation>Ce quiz n’a pas de questions. Choisissez un pack qui en contient.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/chart.py" />
      <source>Points over time</source>
      <translation>Évolution des points</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/report/class_results.py" />
      <source>{n} pupils</source>
      <translation>
        <numerusform>{n} élève</numerusform>
        <numerusform>{n} élèves</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/report/class_results.py" />
      <source>{n} games</source>
      <translation>
        <numerusform>{n} partie</numerusform>
        <numerusform>{n} parties</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/class_results.py" />
      <source>{percent} right</source>
      <translation>{percent} de réussite</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/report/class_results.py" />
      <source>{n} damaged games left out</source>
      <translation>
        <numerusform>{n} partie endommagée omise</numerusform>
        <numerusform>{n} parties endommagées omises</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/findings.py" />
      <source>{right} of {asked} right</source>
      <translation>Réussite : {right} sur {asked}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/findings.py" />
      <source>These questions have no tags. Tag them in the editor, and later games show them.</source>
      <translation>Ces questions n’ont pas d’étiquettes. Ajoutez-en dans l’éditeur : les prochaines parties les afficheront.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/findings.py" />
      <source>(No tag)</source>
      <translation>(Sans étiquette)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>(Asked aloud)</source>
      <translation>(Posée à l’oral)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>Missed by {misses} of {asked}</source>
      <translation>Manquée par {misses} sur {asked}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>{one} or {other}</source>
      <translation>{one} ou {other}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>A guess counts as right within {percent}% of the answer, or {years} years of a date. No answer is a miss.</source>
      <translation>Une estimation est juste à {percent} % près, ou à {years} ans près pour une date. Ne pas répondre est une erreur.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>No answer</source>
      <translation>Pas de réponse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>(on paper)</source>
      <translation>(sur papier)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>Right</source>
      <translation>Juste</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>Wrong</source>
      <translation>Erreur</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>Exact</source>
      <translation>Exact</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>Close</source>
      <comment>guess</comment>
      <translation>Proche</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>Too high</source>
      <translation>Trop haut</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>Too low</source>
      <translation>Trop bas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/revision.py" />
      <source>Revision: {title}, {day}</source>
      <translation>Révision : {title}, {day}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>No.</source>
      <translation>N°</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Game</source>
      <translation>Partie</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Date</source>
      <translation>Date</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Title</source>
      <translation>Titre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Questions</source>
      <translation>Questions</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Answers</source>
      <translation>Réponses</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Share right</source>
      <translation>Réussite</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Games</source>
      <translation>Parties</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Tags over time</source>
      <translation>Évolution par étiquette</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Tag</source>
      <translation>Étiquette</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Place</source>
      <comment>rank</comment>
      <translation>Rang</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Team</source>
      <translation>Équipe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Asked</source>
      <translation>Posées</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Members</source>
      <translation>Membres</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Standings</source>
      <translation>Classement</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Round</source>
      <translation>Manche</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Their answer</source>
      <translation>Sa réponse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Result</source>
      <translation>Résultat</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Counts as right</source>
      <translation>Comptée juste</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Missed</source>
      <translation>Erreurs</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Share missed</source>
      <translation>Taux d’erreur</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Favourite wrong answer</source>
      <translation>Erreur la plus fréquente</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Given by</source>
      <translation>Donnée par</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Tags</source>
      <translation>Étiquettes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Most missed</source>
      <translation>Les plus manquées</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>By tag</source>
      <translation>Par étiquette</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/report/summary.py" />
      <source>{n} questions</source>
      <translation>
        <numerusform>{n} question</numerusform>
        <numerusform>{n} questions</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/summary.py" />
      <source>Not finished</source>
      <translation>Inachevée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/summary.py" />
      <source>Points</source>
      <translation>Points</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>All have found their teams</source>
      <translation>Chacun a son équipe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>Show the board again</source>
      <translation>Réafficher le plateau</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>Reveal without them</source>
      <translation>Afficher sans attendre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>The game is paused.</source>
      <translation>La partie est en pause.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>That question is not open for answers.</source>
      <translation>Cette question n’est pas ouverte aux réponses.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/runner.py" />
      <source>{n} teams</source>
      <translation>
        <numerusform>{n} équipe</numerusform>
        <numerusform>{n} équipes</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>Nothing is entered for {missing}. Press again to reveal anyway.</source>
      <translation>Rien n’est saisi pour {missing}. Appuyez de nouveau pour afficher quand même la solution.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>{n} right-or-wrong</source>
      <translation>{n} « juste ou faux »</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>{n} guesses</source>
      <translation>
        <numerusform>{n} estimation</numerusform>
        <numerusform>{n} estimations</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>{n} guess questions</source>
      <translation>
        <numerusform>{n} question d’estimation</numerusform>
        <numerusform>{n} questions d’estimation</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>{n} right-or-wrong questions</source>
      <translation>
        <numerusform>{n} question « juste ou faux »</numerusform>
        <numerusform>{n} questions « juste ou faux »</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>{n} packs of this session are no longer in the library.</source>
      <translation>
        <numerusform>{n} pack de cette séance n’est plus dans la bibliothèque.</numerusform>
        <numerusform>{n} packs de cette séance ne sont plus dans la bibliothèque.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>Play without</source>
      <translation>Jouer sans</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>What was missing is left out.</source>
      <translation>Ce qui manquait est omis.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>Only {have}, and a long game needs {need}.</source>
      <translation>Seulement {have}, alors qu’une longue partie en demande {need}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>No guess questions: you would have to ask your own, aloud.</source>
      <translation>Aucune estimation : il faudrait poser les vôtres à l’oral.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>No right-or-wrong questions: you would have to ask your own, aloud.</source>
      <translation>Aucune question « juste ou faux » : il faudrait poser les vôtres à l’oral.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>Fill up from the starter packs</source>
      <translation>Compléter avec les packs de base</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>The starter packs take over when your own questions run out.</source>
      <translation>Les packs de base prennent le relais quand vos questions sont épuisées.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/arrival.py" />
      <source>{title} (from file {number})</source>
      <translation>{title} (du fichier {number})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/backup_file.py" />
      <source>that name is another file's; end the name in .gmbackup</source>
      <translation>ce nom est celui d’un autre fichier ; terminez-le par .gmbackup</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/backup_file.py" />
      <source>cannot be read: {why}</source>
      <translation>lecture impossible : {why}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/backup_file.py" />
      <source>this is no backup of GM Studio</source>
      <translation>ce n’est pas une sauvegarde de GM Studio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/backup_file.py" />
      <source>it unpacks to more than a backup may hold</source>
      <translation>décompressée, elle dépasse la taille permise pour une sauvegarde</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/backup_file.py" />
      <source>it may not have been copied to its end</source>
      <translation>sa copie est peut-être incomplète</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/backups.py" />
      <source>{when}, with {contents}</source>
      <translation>{when}, avec {contents}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/bringing_back.py" />
      <source>{title}, as it was</source>
      <translation>{title}, version antérieure</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>The last good backup is from {backup}.</source>
      <translation>Dernière sauvegarde valide : {backup}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>“gm-studio restore --last-good” sets the damaged file aside and restores it.</source>
      <translation>« gm-studio restore --last-good » met de côté le fichier endommagé et restaure cette sauvegarde.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>“gm-studio restore FILE” sets the damaged file aside and restores your own.</source>
      <translation>« gm-studio restore FILE » met de côté le fichier endommagé et restaure votre sauvegarde.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>“gm-studio restore --afresh” sets it aside and starts a new library.</source>
      <translation>« gm-studio restore --afresh » le met de côté et crée une nouvelle bibliothèque.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>Nothing has been changed.</source>
      <translation>Rien n’a été modifié.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>cannot be made: {why}</source>
      <translation>ne peut pas être créé : {why}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>another program is reading the library</source>
      <translation>un autre programme lit la bibliothèque</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>it holds a damaged entry: {why}</source>
      <translation>une entrée est endommagée : {why}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>File › Restore, or “gm-studio restore”, offers the backups.</source>
      <translation>Fichier › Restaurer, ou « gm-studio restore », propose les sauvegardes.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>it is empty or missing</source>
      <translation>il est vide ou absent</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/erasing.py" />
      <source>{done}, but may be left in the backup {trouble}</source>
      <translation>{done}, mais il peut en rester une trace dans la sauvegarde {trouble}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/erasing.py" />
      <source>{done}, but traces of its names may be left in {path} ({cause}). They go when the next game is deleted.</source>
      <translation>{done}, mais des traces de ses noms peuvent rester dans {path} ({cause}). Elles partiront à la prochaine suppression de partie.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>the file is damaged ({detail})</source>
      <translation>le fichier est endommagé ({detail})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>this file is from a newer version of GM Studio</source>
      <translation>ce fichier vient d’une version plus récente de GM Studio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>It has not been changed. Update GM Studio to open it.</source>
      <translation>Il n’a pas été modifié. Mettez GM Studio à jour pour l’ouvrir.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>the library or its folder is read-only</source>
      <translation>la bibliothèque ou son dossier est en lecture seule</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>the library's file is gone or replaced, and not yet put back</source>
      <translation>le fichier de la bibliothèque a disparu ou a été remplacé, et n’est pas encore rétabli</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>another program has locked the library</source>
      <translation>un autre programme a verrouillé la bibliothèque</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>some of its text is garbled</source>
      <translation>une partie de son texte est illisible</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>parts of it are missing or unreadable</source>
      <translation>des parties manquent ou sont illisibles</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>the disk is full</source>
      <translation>le disque est plein</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>the disk is full, faulty or unplugged</source>
      <translation>le disque est plein, défectueux ou débranché</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/games.py" />
      <source>The game is deleted</source>
      <translation>La partie est supprimée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/guard.py" />
      <source>The library's file was deleted or moved while it was open. It has been written back, and nothing in it is lost.</source>
      <translation>Le fichier de la bibliothèque a été supprimé ou déplacé alors qu’il était ouvert. Il a été réécrit, et rien n’est perdu.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/guard.py" />
      <source>Another program replaced the library's file while it was open. Your library has been written back, and nothing in it is lost. The other one is kept as {path}; File › Restore a backup can open it.</source>
      <translation>Un autre programme a remplacé le fichier de la bibliothèque alors qu’il était ouvert. Votre bibliothèque a été réécrite, et rien n’est perdu. L’autre est conservée sous {path} ; Fichier › Restaurer une sauvegarde peut l’ouvrir.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/guard.py" />
      <source>it was overwritten just as it was opened</source>
      <translation>il a été écrasé au moment de son ouverture</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/guard.py" />
      <source>another program keeps replacing it</source>
      <translation>un autre programme ne cesse de le remplacer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/guard.py" />
      <source>its disk or share is not connected</source>
      <translation>son disque ou son partage n’est pas connecté</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/storage/health.py" />
      <source>{n} packs</source>
      <translation>
        <numerusform>{n} pack</numerusform>
        <numerusform>{n} packs</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/storage/health.py" />
      <source>{n} sessions</source>
      <translation>
        <numerusform>{n} séance</numerusform>
        <numerusform>{n} séances</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/health.py" />
      <source>only its last changes are left</source>
      <translation>il ne reste que ses dernières modifications</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/health.py" />
      <source>its end is missing</source>
      <translation>sa fin manque</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/health.py" />
      <source>it is no library of GM Studio</source>
      <translation>ce n’est pas une bibliothèque de GM Studio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/health.py" />
      <source>some of its tables are missing</source>
      <translation>certaines de ses tables manquent</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/location.py" />
      <source>The library is in a folder that {client} syncs. That is safe if GM Studio is open on one computer at a time, and the sync has finished before you open it on the next.</source>
      <translation>La bibliothèque est dans un dossier synchronisé par {client}. C’est sans risque si GM Studio n’est ouvert que sur un ordinateur à la fois, et si la synchronisation se termine avant de l’ouvrir sur le suivant.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/location.py" />
      <source>The library is on a network share. That is safe if GM Studio is open on one computer at a time. Keep a backup of your own on another disk.</source>
      <translation>La bibliothèque est sur un partage réseau. C’est sans risque si GM Studio n’est ouvert que sur un ordinateur à la fois. Gardez votre propre sauvegarde sur un autre disque.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/restoring.py" />
      <source>The damaged library is set aside in {path}.</source>
      <translation>La bibliothèque endommagée est mise de côté dans {path}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/restoring.py" />
      <source>The library that it replaced is among the automatic backups.</source>
      <translation>La bibliothèque remplacée figure parmi les sauvegardes automatiques.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/restoring.py" />
      <source>the library is open in GM Studio or another program; close that first</source>
      <translation>la bibliothèque est ouverte dans GM Studio ou un autre programme ; fermez-le d’abord</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/sessions.py" />
      <source>The session's map or layout is no longer in the library.</source>
      <translation>La carte ou le parcours de la séance n’est plus dans la bibliothèque.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/sessions.py" />
      <source>With its pictures and clips, the session is larger than the {limit} MB that can be read back. Share its packs one by one.</source>
      <translation>Avec ses images et extraits, la séance dépasse les {limit} Mo qui peuvent être relus. Partagez ses packs un par un.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/sessions.py" />
      <source>{title} (from a file)</source>
      <translation>{title} (d’un fichier)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/boards/board_widget.py" />
      <source>Board</source>
      <translation>Plateau</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/amend_form.py" />
      <source>Correct the last question</source>
      <translation>Corriger la dernière question</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/amend_form.py" />
      <source>Correct it</source>
      <translation>Corriger</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/amend_form.py" />
      <source>Correct the pack too, for later games</source>
      <translation>Corriger aussi le pack, pour les prochaines parties</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/amend_form.py" />
      <source>Later steps stay if they are still legal. A void question counts for nobody.</source>
      <translation>Les étapes suivantes restent si elles sont encore permises. Une question annulée ne compte pour personne.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/amend_form.py" />
      <source>WHAT COUNTS AS RIGHT</source>
      <translation>CE QUI EST COMPTÉ JUSTE</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/amend_form.py" />
      <source>THE TEAMS' ANSWERS</source>
      <translation>RÉPONSES DES ÉQUIPES</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/amend_form.py" />
      <source>Void it</source>
      <translation>Annuler la question</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/clip_control.py" />
      <source>Pause clip</source>
      <translation>Pause extrait</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/clip_control.py" />
      <source>Play clip</source>
      <translation>Lire l’extrait</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/clip_control.py" />
      <source>Go on without the clip, or take another question: {why}.</source>
      <translation>Continuez sans l’extrait, ou changez de question : {why}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Undo</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Redo</source>
      <translation>Rétablir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Blank</source>
      <translation>Écran noir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Blank the board</source>
      <translation>Mettre le plateau au noir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Hide answers</source>
      <translation>Masquer solutions</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Pause</source>
      <translation>Pause</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Pause or resume the clock</source>
      <translation>Suspendre ou relancer le chrono</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>+10 s</source>
      <translation>+10 s</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Ten more seconds</source>
      <translation>Dix secondes de plus</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Restart</source>
      <translation>À zéro</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Restart the clock</source>
      <translation>Redémarrer le chrono</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Stop</source>
      <translation>Arrêter</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Play or pause the clip</source>
      <translation>Lire ou suspendre l’extrait</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Again</source>
      <translation>Relire</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Play the clip from its start</source>
      <translation>Lire l’extrait depuis le début</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Clips louder</source>
      <translation>Extraits plus forts</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Clips quieter</source>
      <translation>Extraits moins forts</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Full screen</source>
      <translation>Plein écran</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Picture or video full screen</source>
      <translation>Image ou vidéo en plein écran</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Hint</source>
      <translation>Indice</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Mark the move that the computer would make</source>
      <translation>Montrer le coup que jouerait l’ordinateur</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Other question</source>
      <translation>Autre question</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Change what counts as right…</source>
      <translation>Changer ce qui est compté juste…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Correct the last question…</source>
      <translation>Corriger la dernière question…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Add a pack…</source>
      <translation>Ajouter un pack…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Withdraw a team, or let it rejoin…</source>
      <translation>Retirer ou réintégrer une équipe…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Hand a land to a team…</source>
      <translation>Attribuer un territoire…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Finish by…</source>
      <translation>Heure de fin…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Set the time to finish by</source>
      <translation>Fixer l’heure de fin</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Shorten…</source>
      <translation>Raccourcir…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Shorten a game that is late</source>
      <translation>Raccourcir une partie en retard</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Pause until next time</source>
      <translation>Suspendre jusqu’à la prochaine fois</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Board on the projector</source>
      <translation>Plateau sur le projecteur</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Board in a window, to share in a call</source>
      <translation>Plateau en fenêtre, pour une visio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Board window full screen</source>
      <translation>Fenêtre du plateau en plein écran</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Swap the screens</source>
      <translation>Permuter les écrans</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Identify the screens</source>
      <translation>Identifier les écrans</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Light theme</source>
      <translation>Thème clair</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Mute</source>
      <translation>Muet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Phones</source>
      <translation>Téléphones</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Phones and the remote</source>
      <translation>Téléphones et télécommande</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Join code on the board</source>
      <translation>Code d’accès sur le plateau</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Who is in which team</source>
      <translation>Composition des équipes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Keys</source>
      <translation>Touches</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Undo: {step}</source>
      <translation>Annuler : {step}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Redo: {step}</source>
      <translation>Rétablir : {step}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Resume</source>
      <translation>Reprendre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>{command}: not possible at this step.</source>
      <translation>{command} : impossible à cette étape.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Adjust a score or rename a team</source>
      <translation>Ajuster un score ou renommer une équipe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Rename a player</source>
      <translation>Renommer un joueur</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/computer.py" />
      <source>Thinking…</source>
      <translation>Réflexion…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/console.py" />
      <source>The game cannot be saved ({trouble}). Play on: saving is tried again every few seconds. Do not close the game while this warning stands.</source>
      <translation>Impossible d’enregistrer la partie ({trouble}). Continuez à jouer : un nouvel essai a lieu toutes les quelques secondes. Ne fermez pas la partie tant que cet avertissement s’affiche.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/console.py" />
      <source>The room can see this screen, so answers stay hidden.</source>
      <translation>La salle voit cet écran : les réponses restent masquées.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Apply</source>
      <translation>Appliquer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>The room will read this</source>
      <translation>La salle lira ceci</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Reason</source>
      <translation>Motif</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Name</source>
      <translation>Nom</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>The game is over. To change a score, first undo its last reveal.</source>
      <translation>La partie est terminée. Pour changer un score, annulez d’abord sa dernière solution.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Withdraw a team, or let it rejoin</source>
      <translation>Retirer ou réintégrer une équipe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>A withdrawn team is skipped, is not asked and cannot win. Its open claim or attack lapses. Its lands stay, undefended. It can rejoin at any time.</source>
      <translation>Une équipe retirée ne joue pas, ne répond pas et ne peut pas gagner. Sa revendication ou son attaque en cours est annulée. Ses territoires restent, sans défense. Elle peut revenir à tout moment.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>{team} (withdrawn)</source>
      <translation>{team} (en pause)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Let it rejoin</source>
      <translation>La réintégrer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Withdraw it</source>
      <translation>La retirer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Hand a land to a team</source>
      <translation>Attribuer un territoire à une équipe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Hand over</source>
      <translation>Attribuer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>free</source>
      <translation>libre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Nobody: the land becomes free</source>
      <translation>Personne : le territoire devient libre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Land</source>
      <translation>Territoire</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>To</source>
      <translation>Pour</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>End it</source>
      <translation>Terminer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Every pack in the library is in this game already.</source>
      <translation>Tous les packs de la bibliothèque sont déjà dans cette partie.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Add a pack to this game</source>
      <translation>Ajouter un pack à cette partie</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Add</source>
      <translation>Ajouter</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Pack</source>
      <translation>Pack</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>What counts as right?</source>
      <translation>Qu’est-ce qui est compté juste ?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>The present answer is hidden, and what you type here replaces it.</source>
      <translation>La réponse actuelle est masquée ; ce que vous saisissez ici la remplace.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>This game is corrected, but its pack no longer has the question.</source>
      <translation>Cette partie est corrigée, mais son pack ne contient plus la question.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entries.py" />
      <source>That is nearly the answer. Press R if it counts, or W if not.</source>
      <translation>C’est presque la réponse. Appuyez sur R si elle compte, sinon sur W.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entries.py" />
      <source>The other teams are on phones. To answer for one, mark it with ↑ or ↓.</source>
      <translation>Les autres équipes sont sur téléphone. Pour répondre à leur place, choisissez avec ↑ ou ↓.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entries.py" />
      <source>Every team has answered. To change one, mark it with ↑ or ↓.</source>
      <translation>Toutes ont répondu. Pour changer une réponse, choisissez-la avec ↑ ou ↓.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entries.py" />
      <source>{team}: {why} Correct it, or press Esc.</source>
      <translation>{team} : {why} Corrigez, ou appuyez sur Échap.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entries.py" />
      <source>Erase</source>
      <translation>Effacer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entries.py" />
      <source>Next</source>
      <translation>Suivant</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entry_rows.py" />
      <source>phone</source>
      <translation>téléphone</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entry_rows.py" />
      <source>The answer of {name}</source>
      <translation>Réponse de {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entry_rows.py" />
      <source>nearly?</source>
      <translation>presque ?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entry_rows.py" />
      <source>entered</source>
      <translation>saisie</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entry_rows.py" />
      <source>no answer</source>
      <translation>sans réponse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>The game should then end at {sooner}, not {later}. You can undo this.</source>
      <translation>La partie devrait alors finir à {sooner} au lieu de {later}. Vous pourrez revenir en arrière.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>Shorten the game?</source>
      <translation>Raccourcir la partie ?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>Shorten</source>
      <translation>Raccourcir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>If the game runs late, the console offers to shorten it.</source>
      <translation>Si la partie prend du retard, la console propose de la raccourcir.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>When must the game be over?</source>
      <translation>À quelle heure la partie doit-elle finir ?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>Finish by</source>
      <translation>Heure de fin</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>No limit</source>
      <translation>Sans limite</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>It is {now} now. Give a later time.</source>
      <translation>Il est {now}. Indiquez une heure plus tardive.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>Expected finish {expected}.</source>
      <translation>Fin prévue à {expected}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>Expected finish {expected}. You have until {due}.</source>
      <translation>Fin prévue à {expected}. Limite : {due}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>Expected finish {expected}, {n} minutes late.</source>
      <translation>
        <numerusform>Fin prévue à {expected}, {n} minute de retard.</numerusform>
        <numerusform>Fin prévue à {expected}, {n} minutes de retard.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Paused</source>
      <translation>En pause</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The game is over</source>
      <translation>Partie terminée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Before play</source>
      <translation>Avant de jouer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Choose a {place}</source>
      <translation>Choisissez {place}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The game is saved at this step. Close it, and continue from Home next time.</source>
      <translation>La partie est enregistrée à cette étape. Fermez-la, et reprenez depuis l’Accueil la prochaine fois.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The board explains {round}.</source>
      <translation>Le plateau explique : {round}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The guesses have run out.</source>
      <translation>Les estimations sont épuisées.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The questions have run out.</source>
      <translation>Les questions sont épuisées.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Entered something wrong? Undo brings it back. Ctrl+Shift+K corrects it later too.</source>
      <translation>Une erreur de saisie ? Utilisez Annuler. Ctrl+Maj+K la corrige aussi plus tard.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The board shows the standings until you close. The report is under Past games.</source>
      <translation>Le plateau affiche le classement jusqu’à la fermeture. Le bilan est dans Parties jouées.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Space or Page Down presses the big button. Page Up undoes. F1 lists the keys.</source>
      <translation>Espace ou Page suiv. actionne le gros bouton. Page préc. annule. F1 liste les touches.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The board shows who is in which team. Start when everyone has found theirs.</source>
      <translation>Le plateau affiche les équipes. Commencez quand chacun a trouvé la sienne.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Teams join by the code on the board. A team with no phone plays without one.</source>
      <translation>Les équipes rejoignent la partie avec le code du plateau. On peut aussi jouer sans téléphone.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Each team needs paper and a pen, or a phone once Phones are on. The board explains the rules as you go.</source>
      <translation>Il faut à chaque équipe du papier et un stylo, ou un téléphone si Téléphones est activé. Le plateau explique les règles au fil du jeu.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The board explains the rules next.</source>
      <translation>Le plateau va expliquer les règles.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Time is up. The clock decides nothing: ask for their choice, or give more time.</source>
      <translation>Temps écoulé. Le chrono ne décide rien : demandez leur choix, ou donnez plus de temps.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>{n} more guesses</source>
      <translation>
        <numerusform>{n} estimation</numerusform>
        <numerusform>{n} estimations</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>{n} more questions</source>
      <translation>
        <numerusform>{n} question</numerusform>
        <numerusform>{n} questions</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>No more guesses are left.</source>
      <translation>Il ne reste plus d’estimations.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>No more questions are left.</source>
      <translation>Il ne reste plus de questions.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Only {questions}.</source>
      <translation>Plus que {questions}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Add a pack, or ask aloud.</source>
      <translation>Ajoutez un pack, ou interrogez à l’oral.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Ready to start</source>
      <translation>Tout est prêt</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>How to play</source>
      <translation>Comment jouer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Next question</source>
      <translation>Question suivante</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Read it out</source>
      <translation>Lisez-la à voix haute</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Enter the answers</source>
      <translation>Saisissez les réponses</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Revealed</source>
      <translation>Solution affichée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>End of the round</source>
      <translation>Fin de la manche</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/key_editor.py" />
      <source>That is no answer to this question.</source>
      <translation>Ce n’est pas une réponse possible à cette question.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/key_editor.py" />
      <source>Type its letter</source>
      <translation>Tapez sa lettre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/key_editor.py" />
      <source>Put ; between accepted spellings</source>
      <translation>Séparez les graphies acceptées par ;</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Space or Page Down</source>
      <translation>Espace ou Page suiv.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>The big button</source>
      <translation>Le gros bouton</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Arrows, its name or number</source>
      <translation>Flèches, son nom ou son numéro</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>0, then Enter</source>
      <translation>0, puis Entrée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Pass</source>
      <translation>Passer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>A number, then Enter</source>
      <translation>Un nombre, puis Entrée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>The marked team's number</source>
      <translation>Le nombre de l’équipe sélectionnée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>{first} to {last}, or –</source>
      <translation>{first} à {last}, ou –</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>The marked team's answer, or none</source>
      <translation>La réponse de l’équipe sélectionnée, ou aucune</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>R or W</source>
      <translation>R ou W</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Its words or number are right, or wrong</source>
      <translation>Son texte ou son nombre est juste, ou faux</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>↑ and ↓</source>
      <translation>↑ et ↓</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Mark another team</source>
      <translation>Sélectionner une autre équipe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>A row's number</source>
      <translation>Un numéro de ligne</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Mark that row, when entering letters</source>
      <translation>Sélectionner cette ligne, en saisie de lettres</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Backspace</source>
      <translation>Retour arrière</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Take back an answer</source>
      <translation>Effacer une réponse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Close</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Read the rules</source>
      <translation>Lire les règles</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/media_panel.py" />
      <source>The question's pictures</source>
      <translation>Images de la question</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/media_panel.py" />
      <source>Volume</source>
      <translation>Volume</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/media_panel.py" />
      <source>Reveal</source>
      <translation>Solution</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/media_panel.py" />
      <source>Video</source>
      <translation>Vidéo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/media_panel.py" />
      <source>Sound</source>
      <translation>Son</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/media_panel.py" />
      <source>Muted</source>
      <translation>Son coupé</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/near_misses.py" />
      <source>Tick those that count. The others are wrong.</source>
      <translation>Cochez celles qui comptent. Les autres sont fausses.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/near_misses.py" />
      <source>The answer is {key}. {how}</source>
      <translation>La réponse est {key}. {how}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/near_misses.py" />
      <source>Which of these count?</source>
      <translation>Lesquelles comptent ?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/near_misses.py" />
      <source>All count</source>
      <translation>Toutes comptent</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones.py" />
      <source>Phones: {trouble} Play goes on with paper.</source>
      <translation>Téléphones : {trouble} La partie continue sur papier.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones.py" />
      <source>No phone has connected yet. It may be the firewall, isolated school Wi-Fi or mobile data, and a hotspot may help. Press Phones for more.</source>
      <translation>Aucun téléphone n’est encore connecté. Cela peut venir du pare-feu, d’un Wi-Fi scolaire isolé ou des données mobiles ; un partage de connexion peut aider. Voir Téléphones.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones.py" />
      <source>Phones: {n}</source>
      <translation>Téléphones : {n}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Back to the game</source>
      <translation>Retour à la partie</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Phones that have joined</source>
      <translation>Téléphones connectés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>No phone has joined yet.</source>
      <translation>Aucun téléphone pour l’instant.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Remove this phone</source>
      <translation>Retirer ce téléphone</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Close the door: no new phone may join</source>
      <translation>Fermer l’accès aux nouveaux téléphones</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Start the clock and reveal by itself</source>
      <translation>Chrono et solution automatiques</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Turn phones off</source>
      <translation>Couper les téléphones</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Turn phones on</source>
      <translation>Activer les téléphones</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>No phone has connected yet. Why?</source>
      <translation>Aucun téléphone connecté. Pourquoi ?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>If none can connect</source>
      <translation>Si aucun ne se connecte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Teams can answer on phones that share this computer's network. They need no internet, app or account, and any team can stay on paper.</source>
      <translation>Les équipes peuvent répondre sur des téléphones reliés au réseau de cet ordinateur. Il ne faut ni Internet, ni appli, ni compte, et toute équipe peut rester sur papier.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Teams join at {address}, code {code}.</source>
      <translation>Les équipes se connectent à {address}, code {code}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>{team}, phone {n}</source>
      <translation>{team}, téléphone {n}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>connected</source>
      <translation>connecté</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>away</source>
      <translation>absent</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Who has joined</source>
      <translation>Qui est connecté</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Network</source>
      <translation>Réseau</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/picker.py" />
      <source>Or type {number} and Enter</source>
      <translation>Ou tapez {number} puis Entrée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>The remote's code</source>
      <translation>Code de la télécommande</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>Renew the code</source>
      <translation>Renouveler le code</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>The present remote stops working.</source>
      <translation>La télécommande actuelle cessera de fonctionner.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>Your remote</source>
      <translation>Votre télécommande</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>A remote is connected.</source>
      <translation>Une télécommande est connectée.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>Run the game from your own phone, and enter the paper teams' answers on it.</source>
      <translation>Menez la partie depuis votre téléphone, et saisissez-y les réponses sur papier.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>Show the remote's code</source>
      <translation>Afficher son code</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>Whoever scans this code can see the answers.</source>
      <translation>Quiconque scanne ce code peut voir les réponses.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>If a projector mirrors this screen, unplug it or switch it off first. Whoever scans this code can see the answers.</source>
      <translation>Si un projecteur duplique cet écran, débranchez-le ou éteignez-le d’abord. Quiconque scanne ce code peut voir les réponses.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>No projector shows this: show the code</source>
      <translation>Rien n’est projeté : afficher le code</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>The room may see this screen, so the code stays hidden. Give the board a screen of its own (F6), or unplug the projector for a moment.</source>
      <translation>La salle voit peut-être cet écran : le code reste masqué. Donnez au plateau son propre écran (F6), ou débranchez un instant le projecteur.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>Hide the code</source>
      <translation>Masquer le code</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_controls.py" />
      <source>Mark each near miss right or wrong first.</source>
      <translation>Jugez d’abord chaque cas limite.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_controls.py" />
      <source>The game is over. Close it on the laptop.</source>
      <translation>La partie est terminée. Fermez-la sur l’ordinateur.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/scores.py" />
      <source>Edit…</source>
      <translation>Modifier…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/scores.py" />
      <source>Rejoin</source>
      <translation>Réintégrer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/scores.py" />
      <source>{count} in hand</source>
      <translation>{count} en main</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/scores.py" />
      <source>Rename…</source>
      <translation>Renommer…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/scores.py" />
      <source>Let {team} rejoin</source>
      <translation>Réintégrer {team}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/scores.py" />
      <source>Each step of the game will be listed here.</source>
      <translation>Chaque étape de la partie s’affichera ici.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/sound_control.py" />
      <source>Game sounds</source>
      <translation>Sons du jeu</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/step_panel.py" />
      <source>Clock</source>
      <translation>Chrono</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/stepper.py" />
      <source>The computer is thinking…</source>
      <translation>L’ordinateur réfléchit…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/stepper.py" />
      <source>Let the computer move</source>
      <translation>Faire jouer l’ordinateur</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/stepper.py" />
      <source>Page Down</source>
      <translation>Page suiv.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/stepper.py" />
      <source>Space</source>
      <translation>Espace</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/top_bar.py" />
      <source>Game  ▾</source>
      <translation>Partie  ▾</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/drawing/photos.py" />
      <source>the picture is damaged</source>
      <translation>l’image est endommagée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/autosave.py" />
      <source>Your changes are not saved yet. GM Studio keeps trying. {error}</source>
      <translation>Vos modifications ne sont pas encore enregistrées. GM Studio réessaie. {error}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/autosave.py" />
      <source>The last changes could not be saved. {error}</source>
      <translation>Les dernières modifications n’ont pas pu être enregistrées. {error}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/autosave.py" />
      <source>Leave anyway?</source>
      <translation>Quitter quand même ?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/autosave.py" />
      <source>Leave and lose them</source>
      <translation>Quitter et les perdre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/checker.py" />
      <source>Checking…</source>
      <translation>Vérification…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/checker.py" />
      <source>Not checked for problems</source>
      <translation>Non vérifié</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>Details…</source>
      <translation>Détails…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>Share…</source>
      <translation>Partager…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>Change the details</source>
      <translation>Modifier les détails</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>Save</source>
      <translation>Enregistrer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>Save as…</source>
      <translation>Enregistrer sous…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>GM Studio file</source>
      <translation>Fichier GM Studio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>Writing {name}…</source>
      <translation>Écriture de {name}…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>Saved {name}.</source>
      <translation>{name} est enregistré.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/canvas.py" />
      <source>The grid</source>
      <translation>La grille</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/canvas.py" />
      <source>Paint</source>
      <translation>Peindre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>About this layout</source>
      <translation>À propos de ce parcours</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Share this layout</source>
      <translation>Partager ce parcours</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Try it</source>
      <translation>Essayer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Wall</source>
      <translation>Mur</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Finish</source>
      <translation>Arrivée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Empty</source>
      <translation>Vide</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Mirror</source>
      <translation>Miroir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Columns</source>
      <translation>Colonnes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Rows</source>
      <translation>Rangées</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Size</source>
      <translation>Taille</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Layouts</source>
      <translation>Parcours</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>To the finish</source>
      <translation>Jusqu’à l’arrivée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Resize</source>
      <translation>Redimensionner</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Change a house rule</source>
      <translation>Changer une règle maison</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>No way</source>
      <translation>Sans issue</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>No start</source>
      <translation>Sans départ</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>{n} steps</source>
      <translation>
        <numerusform>{n} pas</numerusform>
        <numerusform>{n} pas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>It cannot be played yet: {message}.</source>
      <translation>Pas encore jouable : {message}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Drag to paint; the right button erases. Or use the arrows, with Space or Shift.</source>
      <translation>Glissez pour peindre ; le bouton droit efface. Ou utilisez les flèches, avec Espace ou Maj.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>{n} players</source>
      <translation>
        <numerusform>{n} joueur</numerusform>
        <numerusform>{n} joueurs</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Players in the playtest</source>
      <translation>Joueurs de la simulation</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Games in the playtest</source>
      <translation>Parties de la simulation</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Run</source>
      <translation>Lancer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Make it fair</source>
      <translation>Équilibrer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Tries other starts and walls. It may take some minutes.</source>
      <translation>Essaie d’autres départs et murs. Cela peut prendre quelques minutes.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Playtest</source>
      <translation>Simulation</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Playing…</source>
      <translation>En cours…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Searching…</source>
      <translation>Recherche…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Trying other starts and walls. An edit ends the search.</source>
      <translation>Essai d’autres départs et murs. Toute modification arrête la recherche.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Not yet: {message}.</source>
      <translation>Pas encore : {message}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>The layout has changed. Run the playtest again to compare.</source>
      <translation>Le parcours a changé. Relancez la simulation pour comparer.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>The computer plays every seat, to show whether the layout is fair.</source>
      <translation>L’ordinateur joue pour tous, afin de montrer si le parcours est équitable.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/share_bars.py" />
      <source>was {share}</source>
      <translation>avant : {share}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/share_bars.py" />
      <source>Stalled</source>
      <translation>Bloquées</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>No colour is clearly ahead.</source>
      <translation>Aucune couleur n’est nettement en tête.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>{first} has the advantage over {last}.</source>
      <translation>{first} a l’avantage sur {last}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>Wins in {games} games. A game takes about {usual:g} turns each; 1 in 20 takes over {long}.</source>
      <translation>Victoires sur {games} parties. Une partie dure environ {usual:g} tours chacun ; 1 sur 20 dépasse {long}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>{n} points</source>
      <translation>
        <numerusform>{n} point</numerusform>
        <numerusform>{n} points</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>It is fair already, and unchanged: the shares in {games} games lie within {gap}.</source>
      <translation>Déjà équitable, donc inchangé : sur {games} parties, l’écart ne dépasse pas {gap}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>Made fair: {changes}. The shares in {games} fresh games lie within {gap}.</source>
      <translation>Équilibré : {changes}. Sur {games} nouvelles parties, l’écart ne dépasse pas {gap}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>The closest stalled in {share} of its games.</source>
      <translation>Le meilleur s’est bloqué dans {share} de ses parties.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>The closest had shares {gap} apart.</source>
      <translation>Le meilleur avait un écart de {gap}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>Try a wider grid, or fewer obstacles.</source>
      <translation>Essayez une grille plus large, ou moins d’obstacles.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>Search again, or try a longer way to the finish.</source>
      <translation>Relancez la recherche, ou allongez le chemin vers l’arrivée.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>Nothing fair was found in {n} other layouts, so yours is unchanged.</source>
      <translation>
        <numerusform>Rien d’équitable sur {n} autre parcours : le vôtre est inchangé.</numerusform>
        <numerusform>Rien d’équitable sur {n} autres parcours : le vôtre est inchangé.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>{colour} starts on {cell}</source>
      <translation>{colour} part de {cell}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>{n} walls are added</source>
      <translation>
        <numerusform>{n} mur ajouté</numerusform>
        <numerusform>{n} murs ajoutés</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>{n} walls are removed</source>
      <translation>
        <numerusform>{n} mur retiré</numerusform>
        <numerusform>{n} murs retirés</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>From the atlas</source>
      <translation>Depuis l’atlas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Country</source>
      <translation>Pays</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Type a country or a continent</source>
      <translation>Tapez un pays ou un continent</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Countries</source>
      <translation>Pays</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>The atlas has no country of that name. Try its first letters.</source>
      <translation>L’atlas n’a aucun pays de ce nom. Essayez ses premières lettres.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Lands</source>
      <translation>Territoires</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Language</source>
      <translation>Langue</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Fewer lands…</source>
      <translation>Moins de territoires…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Edit it first</source>
      <translation>Modifier d’abord</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>So many lands make a long game. Try Fewer lands.</source>
      <translation>Tant de territoires allongent la partie. Essayez Moins de territoires.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Merging…</source>
      <translation>Fusion…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>{count} lands, merged</source>
      <translation>{count} territoires, après fusion</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>{n} lands</source>
      <translation>
        <numerusform>{n} territoire</numerusform>
        <numerusform>{n} territoires</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>The names and the whole board are in {language}.</source>
      <translation>Langue des noms et de tout le plateau : {language}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>The names stay in {language}, whatever the board speaks.</source>
      <translation>Les noms restent en {language}, quelle que soit la langue du plateau.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Made with Natural Earth; borders follow ISO 3166 and the UN.</source>
      <translation>Réalisé avec Natural Earth ; les frontières suivent l’ISO 3166 et l’ONU.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Add a border</source>
      <translation>Ajouter une frontière</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Remove a border</source>
      <translation>Retirer une frontière</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Widest gap that is still a border</source>
      <translation>Écart maximal d’une frontière</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Find afresh</source>
      <translation>Recalculer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Measures the gap again, and forgets your corrections</source>
      <translation>Remesure l’écart et oublie vos corrections</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>WIDEST GAP THAT IS STILL A BORDER</source>
      <translation>ÉCART MAXIMAL D’UNE FRONTIÈRE</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>{n} borders</source>
      <translation>
        <numerusform>{n} frontière</numerusform>
        <numerusform>{n} frontières</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>{n} sea links</source>
      <translation>
        <numerusform>{n} liaison maritime</numerusform>
        <numerusform>{n} liaisons maritimes</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Click a land to change its borders</source>
      <translation>Cliquez sur un territoire pour changer ses frontières</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>{land} has {n} neighbours</source>
      <translation>
        <numerusform>{land} a {n} voisin</numerusform>
        <numerusform>{land} a {n} voisins</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Add…</source>
      <translation>Ajouter…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Remove…</source>
      <translation>Retirer…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Change the gap</source>
      <translation>Changer l’écart</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Finding…</source>
      <translation>Recherche…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Find the borders</source>
      <translation>Trouver les frontières</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>Draw a rectangle</source>
      <translation>Dessiner un rectangle</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>A grid of lands</source>
      <translation>Une grille de territoires</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>Make the lands</source>
      <translation>Créer les territoires</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>One to a line, row by row. Leave it empty for A1, A2, B1 and so on.</source>
      <translation>Un par ligne, rangée par rangée. Laissez vide pour A1, A2, B1, etc.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>Names</source>
      <translation>Noms</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>Draw a grid</source>
      <translation>Dessiner une grille</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>{n} lands were cropped away. Undo brings them back.</source>
      <translation>
        <numerusform>Le rognage a retiré {n} territoire. Annuler le rétablit.</numerusform>
        <numerusform>Le rognage a retiré {n} territoires. Annuler les rétablit.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>Crop</source>
      <translation>Rogner</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/game_length.py" />
      <source> teams</source>
      <translation> équipes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/game_length.py" />
      <source>Teams</source>
      <translation>Équipes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/game_length.py" />
      <source>A GAME TAKES ABOUT</source>
      <translation>DURÉE APPROXIMATIVE</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/game_length.py" />
      <source>With the original rules. Set-up can fit it to a lesson.</source>
      <translation>Avec les règles d’origine. La préparation peut l’adapter à un cours.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/game_length.py" />
      <source>There are too few lands for {count} castles.</source>
      <translation>Il y a trop peu de territoires pour {count} châteaux.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/game_length.py" />
      <source>Simulating…</source>
      <translation>Simulation…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/game_length.py" />
      <source>{minutes} min</source>
      <translation>{minutes} min</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Choose lands</source>
      <translation>Choisir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Join</source>
      <translation>Réunir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Keep the picture as the background</source>
      <translation>Garder l’image en fond</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Leave the rest as background</source>
      <translation>Laisser le reste en fond</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Left out</source>
      <translation>Omis</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>LEFT OUT</source>
      <translation>OMIS</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Make the map</source>
      <translation>Créer la carte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Enter</source>
      <translation>Entrée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>The lands that you have chosen and joined are not stored until the map is made.</source>
      <translation>Les territoires choisis et réunis ne sont enregistrés qu’à la création de la carte.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Leave without making the map?</source>
      <translation>Quitter sans créer la carte ?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Leave</source>
      <translation>Quitter</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Layer</source>
      <translation>Calque</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Names from</source>
      <translation>Noms tirés de</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Choose lands by</source>
      <translation>Choisir par</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Only</source>
      <translation>Seulement</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Far-off parts</source>
      <translation>Parties lointaines</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>TITLE</source>
      <translation>TITRE</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>A new map from this {kind}</source>
      <translation>Nouvelle carte depuis : {kind}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Maps</source>
      <translation>Cartes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>clicks and loops</source>
      <translation>clics et lasso</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>{n} lands, of at most {most}</source>
      <translation>
        <numerusform>{n} territoire, sur {most} au plus</numerusform>
        <numerusform>{n} territoires, sur {most} au plus</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>all</source>
      <translation>tous</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Only {wanted}</source>
      <translation>Seulement {wanted}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>All lands</source>
      <translation>Tous les territoires</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Read again</source>
      <translation>Relire</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Reading…</source>
      <translation>Lecture…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>New map</source>
      <translation>Nouvelle carte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Finding the borders…</source>
      <translation>Recherche des frontières…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Keep them in place</source>
      <translation>Les laisser en place</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Move them into insets</source>
      <translation>Les mettre en encarts</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Drop them</source>
      <translation>Les retirer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Click a region to add or remove it. Drag a loop to keep only what is inside; Shift adds.</source>
      <translation>Cliquez sur une région pour l’ajouter ou la retirer. Tracez une boucle pour ne garder que l’intérieur ; Maj ajoute.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Click two regions to make one land of them.</source>
      <translation>Cliquez sur deux régions pour en faire un seul territoire.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Short name</source>
      <translation>Nom court</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Shown where the full name does not fit</source>
      <translation>Affiché là où le nom complet ne tient pas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Value</source>
      <translation>Valeur</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Suggest it for a castle</source>
      <translation>Proposer comme château</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Make scenery</source>
      <translation>En décor</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>It is drawn, but not played on</source>
      <translation>Il est dessiné, mais on n’y joue pas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Delete</source>
      <translation>Supprimer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Duplicate</source>
      <translation>Dupliquer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Type its name, then Enter</source>
      <translation>Tapez son nom, puis Entrée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Click a land</source>
      <translation>Cliquez sur un territoire</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Rename</source>
      <translation>Renommer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Change a land's short name</source>
      <translation>Changer le nom court</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Change a land's value</source>
      <translation>Changer la valeur d’un territoire</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Suggest a castle</source>
      <translation>Proposer un château</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Suggest no castle</source>
      <translation>Ne pas proposer de château</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_tools.py" />
      <source>Make a land</source>
      <translation>Créer un territoire</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_tools.py" />
      <source>Move a land</source>
      <translation>Déplacer un territoire</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_tools.py" />
      <source>Move a circle</source>
      <translation>Déplacer un jeton</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_tools.py" />
      <source>Move a name</source>
      <translation>Déplacer un nom</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_tools.py" />
      <source>Merge</source>
      <translation>Fusionner</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_tools.py" />
      <source>{one} and {other} are no longer neighbours.</source>
      <translation>{one} et {other} ne sont plus voisins.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_tools.py" />
      <source>{one} and {other} are now neighbours.</source>
      <translation>{one} et {other} sont maintenant voisins.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_controls.py" />
      <source>Merges neighbours, down to as many lands as you want</source>
      <translation>Fusionne des voisins jusqu’au nombre de territoires voulu</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/maps/merge_controls.py" />
      <source>Merge to {n} lands</source>
      <translation>
        <numerusform>Réduire à {n} territoire</numerusform>
        <numerusform>Réduire à {n} territoires</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_controls.py" />
      <source>{count} lands are now {name}.</source>
      <translation>{count} territoires forment maintenant {name}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>Fewer lands</source>
      <translation>Moins de territoires</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>Nothing</source>
      <translation>Rien</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>Join lands with the same</source>
      <translation>Réunir les territoires de même</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>Point at a land to see what it is made of.</source>
      <translation>Pointez un territoire pour voir sa composition.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>and {count} more</source>
      <translation>et {count} de plus</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>Neighbours merge into lands of like size. Fewer lands make a shorter game.</source>
      <translation>Les voisins fusionnent en territoires de taille proche. Moins il y en a, plus la partie est courte.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>FIRST JOIN LANDS WITH THE SAME</source>
      <translation>RÉUNIR D’ABORD CEUX DE MÊME</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>of {count}</source>
      <translation>sur {count}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>LANDS</source>
      <translation>TERRITOIRES</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>name, less North or South</source>
      <translation>nom, sans Nord ni Sud</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>About this map</source>
      <translation>À propos de cette carte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>Share this map</source>
      <translation>Partager cette carte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>Play</source>
      <translation>Jouer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>As the room sees it</source>
      <translation>Vue de la salle</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>Simplify</source>
      <translation>Simplifier</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>Fewer points in every outline, with no gaps opened</source>
      <translation>Moins de points dans chaque contour, sans créer de vides</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>Draw the first land on the sheet.</source>
      <translation>Dessinez le premier territoire sur la feuille.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>The board at the start of a game for four teams.</source>
      <translation>Le plateau au début d’une partie à quatre équipes.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>castle</source>
      <translation>château</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>No borders</source>
      <translation>Aucune frontière</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>From {before} points to {after}.</source>
      <translation>De {before} points à {after}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/region_picker.py" />
      <source>Add or remove a land</source>
      <translation>Ajouter ou retirer un territoire</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/region_picker.py" />
      <source>Join two regions</source>
      <translation>Réunir deux régions</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/region_picker.py" />
      <source>Lasso</source>
      <translation>Lasso</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/shape_tools.py" />
      <source>Move a point</source>
      <translation>Déplacer un point</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/shape_tools.py" />
      <source>Remove a point</source>
      <translation>Retirer un point</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/shape_tools.py" />
      <source>Draw a land</source>
      <translation>Dessiner un territoire</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/shape_tools.py" />
      <source>Split a land</source>
      <translation>Scinder un territoire</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Select</source>
      <translation>Choisir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Click a land, then drag its circle or its name. Shift and a drag moves the land. A double click on scenery makes it a land. Shift and clicks select several, and M merges them.</source>
      <translation>Cliquez sur un territoire, puis glissez son jeton ou son nom. Maj+glisser déplace le territoire. Un double-clic change un décor en territoire. Maj+clic en choisit plusieurs, et M les fusionne.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Points</source>
      <comment>tool</comment>
      <translation>Points</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Drag a point, or an edge to make one. Neighbours follow. A double click removes a point.</source>
      <translation>Glissez un point, ou un bord pour en créer un. Les voisins suivent. Un double-clic retire un point.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Draw</source>
      <comment>tool</comment>
      <translation>Dessiner</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Drag around a new land, or click its corners and press Enter. It stops at its neighbours' borders. Shift keeps a line straight.</source>
      <translation>Tracez un nouveau territoire, ou cliquez sur ses coins puis Entrée. Il s’arrête aux frontières voisines. Maj garde la ligne droite.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Rectangle</source>
      <translation>Rectangle</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Drag from corner to corner. It lines up with its neighbours, and stops at their borders. Shift makes a square.</source>
      <translation>Glissez d’un coin à l’autre. Il s’aligne sur ses voisins et s’arrête à leurs frontières. Maj fait un carré.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Grid</source>
      <translation>Grille</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Drag over the place for rows and columns of lands, such as a classroom's desks.</source>
      <translation>Glissez pour créer des rangées et colonnes de territoires, comme les tables d’une classe.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Drag around the part of the map to keep. Enter trims the sheet to its lands.</source>
      <translation>Entourez la partie de la carte à garder. Entrée ajuste la feuille à ses territoires.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Split</source>
      <translation>Scinder</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Drag a line across a land, or click along it and press Enter. Shift keeps it straight.</source>
      <translation>Tracez une ligne à travers un territoire, ou cliquez le long puis Entrée. Maj la garde droite.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Click the land that keeps its name, and then the one that joins it. Or select several with Shift and clicks, and press M.</source>
      <translation>Cliquez sur le territoire qui garde son nom, puis sur celui qui le rejoint. Ou choisissez-en plusieurs avec Maj+clic, puis M.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Borders</source>
      <translation>Frontières</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Click two lands to add or remove their border. Dashed lines cross the sea.</source>
      <translation>Cliquez sur deux territoires pour ajouter ou retirer leur frontière. Les pointillés traversent la mer.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Picture to trace</source>
      <translation>Image à décalquer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Choose a picture…</source>
      <translation>Choisir une image…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Show it on the board too</source>
      <translation>L’afficher sur le plateau</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Remove the picture</source>
      <translation>Retirer l’image</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>A picture to trace</source>
      <translation>Une image à décalquer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Show the picture on the board</source>
      <translation>Afficher l’image sur le plateau</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Keep the picture off the board</source>
      <translation>Masquer l’image sur le plateau</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Add a picture</source>
      <translation>Ajouter une image</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>The room sees the picture behind the lands.</source>
      <translation>La salle voit l’image derrière les territoires.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Draw over the picture. Only you see it: it is not on the board.</source>
      <translation>Dessinez sur l’image. Elle n’est visible que par vous, pas sur le plateau.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/viewport.py" />
      <source>Map</source>
      <translation>Carte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/viewport.py" />
      <source>Zoom out</source>
      <translation>Zoom arrière</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/viewport.py" />
      <source>Zoom in</source>
      <translation>Zoom avant</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/viewport.py" />
      <source>Fit</source>
      <translation>Ajuster</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/viewport.py" />
      <source>Fit the whole map</source>
      <translation>Voir toute la carte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/problem_list.py" />
      <source>Check now</source>
      <translation>Vérifier</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/problem_list.py" />
      <source>Problems</source>
      <translation>Problèmes</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/problem_list.py" />
      <source>{n} problems</source>
      <translation>
        <numerusform>{n} problème</numerusform>
        <numerusform>{n} problèmes</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/problem_list.py" />
      <source>✓ No problems</source>
      <translation>✓ Aucun problème</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Tag…</source>
      <translation>Étiqueter…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Move…</source>
      <translation>Déplacer…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Copy…</source>
      <translation>Copier…</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Deleted {n} questions. Undo takes that back.</source>
      <translation>
        <numerusform>{n} question supprimée. Annuler la rétablit.</numerusform>
        <numerusform>{n} questions supprimées. Annuler les rétablit.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Delete {n} questions</source>
      <translation>
        <numerusform>Supprimer {n} question</numerusform>
        <numerusform>Supprimer {n} questions</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Tag {n} questions</source>
      <translation>
        <numerusform>Étiqueter {n} question</numerusform>
        <numerusform>Étiqueter {n} questions</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>With commas between</source>
      <translation>Séparées par des virgules</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Remove</source>
      <translation>Retirer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>As it is</source>
      <translation>Inchangée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>None</source>
      <translation>Aucune</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Add tags</source>
      <translation>Ajouter des étiquettes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Remove tags</source>
      <translation>Retirer des étiquettes</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Move {n} questions</source>
      <translation>
        <numerusform>Déplacer {n} question</numerusform>
        <numerusform>Déplacer {n} questions</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Copy {n} questions</source>
      <translation>
        <numerusform>Copier {n} question</numerusform>
        <numerusform>Copier {n} questions</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Moved {n} questions to {pack}.</source>
      <translation>
        <numerusform>{n} question déplacée vers {pack}.</numerusform>
        <numerusform>{n} questions déplacées vers {pack}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Copied {n} questions to {pack}.</source>
      <translation>
        <numerusform>{n} question copiée vers {pack}.</numerusform>
        <numerusform>{n} questions copiées vers {pack}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>Play</source>
      <comment>clip</comment>
      <translation>Lire</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>Start</source>
      <comment>clip</comment>
      <translation>Début</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>End</source>
      <translation>Fin</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>its end</source>
      <translation>la fin</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>from</source>
      <translation>de</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>to</source>
      <translation>à</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>the clip is over by {time}</source>
      <translation>l’extrait est fini à {time}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>the end must come after the start</source>
      <translation>la fin doit venir après le début</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>In questions, options, worded answers, units, notes and sources.</source>
      <translation>Dans les questions, options, réponses écrites, unités, notes et sources.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Find and replace</source>
      <translation>Rechercher et remplacer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Find</source>
      <translation>Rechercher</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>This pack</source>
      <translation>Ce pack</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>The whole library</source>
      <translation>Toute la bibliothèque</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Match the case</source>
      <translation>Respecter la casse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Whole words only</source>
      <translation>Mots entiers seulement</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Replace with</source>
      <translation>Remplacer par</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>In</source>
      <translation>Dans</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Type what to find.</source>
      <translation>Tapez le texte à rechercher.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>{n} questions stay as they are: each would lose its text, its answer or an option.</source>
      <translation>
        <numerusform>{n} question reste inchangée : elle perdrait son texte, sa réponse ou une option.</numerusform>
        <numerusform>{n} questions restent inchangées : chacune perdrait son texte, sa réponse ou une option.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>There is no “{words}” to replace.</source>
      <translation>Aucun « {words} » à remplacer.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>{places} in {questions}</source>
      <translation>{places} dans {questions}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>{n} places</source>
      <translation>
        <numerusform>{n} occurrence</numerusform>
        <numerusform>{n} occurrences</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Replace “{old}” with “{new}”</source>
      <translation>Remplacer « {old} » par « {new} »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Replace</source>
      <translation>Remplacer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Replaced {count}. Undo takes that back.</source>
      <translation>Remplacement fait : {count}. Vous pouvez l’annuler.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Ctrl+K goes to the next kind</source>
      <translation>Ctrl+K passe au type suivant</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>True/false</source>
      <translation>Vrai/faux</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>It is true</source>
      <translation>C’est vrai</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>It is false</source>
      <translation>C’est faux</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Media</source>
      <translation>Médias</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>You can also drop a picture, a sound or a video here</source>
      <translation>Vous pouvez aussi déposer ici une image, un son ou une vidéo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>The question</source>
      <translation>La question</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source> s</source>
      <translation> s</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Usual time</source>
      <translation>Temps normal</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Seconds</source>
      <translation>Secondes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>This question's own seconds, in place of the session's</source>
      <translation>Secondes propres à cette question, au lieu de celles de la séance</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Note</source>
      <translation>Note</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>A note for after the reveal</source>
      <translation>Une note pour après la solution</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Tags, with commas between</source>
      <translation>Étiquettes, séparées par des virgules</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Keep the order</source>
      <translation>Ordre fixe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Otherwise each game shuffles the options</source>
      <translation>Sinon, chaque partie mélange les options</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Type between the braces. Tab goes on.</source>
      <translation>Tapez entre les accolades. Tab passe à la suite.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Enter goes to the next field, and then to the next question.</source>
      <translation>Entrée passe au champ suivant, puis à la question suivante.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/formula_bar.py" />
      <source>Power</source>
      <translation>Exposant</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/formula_bar.py" />
      <source>Index</source>
      <translation>Indice</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/formula_bar.py" />
      <source>Fraction</source>
      <translation>Fraction</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/formula_bar.py" />
      <source>Root</source>
      <translation>Racine</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/formula_bar.py" />
      <source>Symbols</source>
      <translation>Symboles</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/formula_bar.py" />
      <source>As formula: Ctrl+M</source>
      <translation>En formule : Ctrl+M</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/formula_bar.py" />
      <source>Make it a formula</source>
      <translation>En faire une formule</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>The clipboard</source>
      <translation>Le presse-papiers</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>{name} was not added: you had left its question.</source>
      <translation>{name} n’a pas été ajouté : vous aviez quitté sa question.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>Reading {name}…</source>
      <translation>Lecture de {name}…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>Choose the question that {name} is for first.</source>
      <translation>Choisissez d’abord la question destinée à {name}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>A picture…</source>
      <translation>Une image…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>Remove the clip</source>
      <translation>Retirer l’extrait</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>A sound or video…</source>
      <translation>Un son ou une vidéo…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>A picture for the reveal…</source>
      <translation>Une image pour la solution…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>Remove the reveal's picture</source>
      <translation>Retirer l’image de la solution</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>A picture for option {letter}…</source>
      <translation>Une image pour l’option {letter}…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>Remove option {letter}'s picture</source>
      <translation>Retirer l’image de l’option {letter}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>Sound and video ({patterns})</source>
      <translation>Son et vidéo ({patterns})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>Add a sound or video</source>
      <translation>Ajouter un son ou une vidéo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_choice.py" />
      <source>A pack needs a title.</source>
      <translation>Le pack doit avoir un titre.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_choice.py" />
      <source>A new pack</source>
      <translation>Un nouveau pack</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_choice.py" />
      <source>Title of the new pack</source>
      <translation>Titre du nouveau pack</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_choice.py" />
      <source>Its title</source>
      <translation>Son titre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_edits.py" />
      <source>New pack {title}</source>
      <translation>Nouveau pack {title}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/pack_edits.py" />
      <source>Saving {n} questions…</source>
      <translation>
        <numerusform>Enregistrement de {n} question…</numerusform>
        <numerusform>Enregistrement de {n} questions…</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_edits.py" />
      <source>The change could not be saved. {error}</source>
      <translation>La modification n’a pas pu être enregistrée. {error}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_list.py" />
      <source>Packs</source>
      <translation>Packs</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_list.py" />
      <source>All questions</source>
      <translation>Toutes les questions</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_problems.py" />
      <source>(no text)</source>
      <translation>(sans texte)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_problems.py" />
      <source>no font on this computer has {characters}</source>
      <translation>aucune police de cet ordinateur ne contient {characters}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>{selected} of {listed} selected</source>
      <translation>Sélection : {selected} sur {listed}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Type the first question, paste some rows, or drop a file.</source>
      <translation>Tapez la première question, collez des lignes ou déposez un fichier.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>{title} is in the bin. Undo brings it back.</source>
      <translation>{title} est dans la corbeille. Annuler le rétablit.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Delete {title}</source>
      <translation>Supprimer {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Import</source>
      <translation>Importer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>From a file…</source>
      <translation>Depuis un fichier…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>From the clipboard</source>
      <translation>Depuis le presse-papiers</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Save a blank spreadsheet to fill in…</source>
      <translation>Enregistrer un tableau à remplir…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Play this pack</source>
      <translation>Jouer ce pack</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>New pack</source>
      <translation>Nouveau pack</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Title and details…</source>
      <translation>Titre et détails…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Find and replace…</source>
      <translation>Rechercher et remplacer…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Earlier versions…</source>
      <translation>Versions antérieures…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Delete this pack</source>
      <translation>Supprimer ce pack</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>New question</source>
      <translation>Nouvelle question</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/question_pane.py" />
      <source>Edit a question</source>
      <translation>Modifier une question</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/reordering.py" />
      <source>Open a pack to change the order of its questions.</source>
      <translation>Ouvrez un pack pour changer l’ordre de ses questions.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>Make it</source>
      <translation>Créer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>Rivers of Europe, for example</source>
      <translation>Fleuves d’Europe, par exemple</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>About this pack</source>
      <translation>À propos de ce pack</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>Colleagues can edit a GM Studio pack and send it back; their changes merge with yours.</source>
      <translation>Vos collègues peuvent modifier un pack GM Studio et le renvoyer ; leurs modifications fusionnent avec les vôtres.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>Share this pack</source>
      <translation>Partager ce pack</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>File</source>
      <translation>Fichier</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>Saved {name}. Fill it in, and drop it on this window.</source>
      <translation>{name} est enregistré. Remplissez-le, puis déposez-le sur cette fenêtre.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>The language is a code such as en, de or pt-BR.</source>
      <translation>La langue est un code comme en, de ou pt-BR.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>Details of {title}</source>
      <translation>Détails de {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/thumbnails.py" />
      <source>Its picture. Media removes it.</source>
      <translation>Son image. Pour la retirer : Médias.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>Description</source>
      <translation>Description</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>Authors</source>
      <translation>Auteurs</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>Licence</source>
      <translation>Licence</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>CC-BY-4.0, for example</source>
      <translation>CC-BY-4.0, par exemple</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>Where it comes from</source>
      <translation>Sa provenance</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>A code such as en, de or pt-BR</source>
      <translation>Un code comme en, de ou pt-BR</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>Version</source>
      <translation>Version</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>1, for example</source>
      <translation>1, par exemple</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>All rights reserved</source>
      <translation>Tous droits réservés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/undo.py" />
      <source>Drop the unsaved changes</source>
      <translation>Abandonner les modifications</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>MINUTES</source>
      <translation>MINUTES</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>QUESTIONS</source>
      <translation>QUESTIONS</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>GUESSES</source>
      <translation>ESTIMATIONS</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>LONGEST WAIT</source>
      <translation>ATTENTE MAX.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source> min</source>
      <translation> min</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>Minutes for the game</source>
      <translation>Minutes pour la partie</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>Fair castles</source>
      <translation>Châteaux équitables</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>Fit to my questions</source>
      <translation>Selon mes questions</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>A typical game takes {typical} minutes, and you have {limit}.</source>
      <translation>Une partie type dure {typical} minutes, et vous en avez {limit}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>Fit to {n} minutes</source>
      <translation>
        <numerusform>Tenir en {n} minute</numerusform>
        <numerusform>Tenir en {n} minutes</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>{minutes} if it runs slow</source>
      <translation>{minutes} si ça traîne</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>need {need}, have {have}</source>
      <translation>requis {need}, dispo {have}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>up to {minutes} min</source>
      <translation>jusqu’à {minutes} min</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>From {n} simulated games.</source>
      <translation>
        <numerusform>D’après {n} partie simulée.</numerusform>
        <numerusform>D’après {n} parties simulées.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Circles</source>
      <translation>Jetons</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/picker.py" />
      <source>Lands that can be chosen</source>
      <translation>Territoires au choix</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/picker.py" />
      <source>Click a land, use the arrow keys, or type its number or name. Enter chooses.</source>
      <translation>Cliquez sur un territoire, utilisez les flèches, ou tapez son numéro ou son nom. Entrée valide.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/picker.py" />
      <source>{name} cannot be chosen</source>
      <translation>Impossible de choisir {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/picker.py" />
      <source>{verb} a land</source>
      <translation>{verb} un territoire</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/picker.py" />
      <source>{verb} {land}</source>
      <translation>{verb} {land}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/picker.py" />
      <source>No land is called or numbered “{typed}”.</source>
      <translation>Aucun territoire n’a le nom ou le numéro « {typed} ».</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Clocks</source>
      <translation>Chronos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Choosing a land</source>
      <translation>Choix du territoire</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>House rules</source>
      <translation>Règles maison</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>With nothing at stake</source>
      <translation>Sans enjeu</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>A team watches</source>
      <translation>L’équipe regarde</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Answers for a mark</source>
      <translation>Joue pour une coche</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Guesses</source>
      <translation>Estimations</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Are asked</source>
      <translation>Oui</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>None are asked</source>
      <translation>Non</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Who starts a turn</source>
      <translation>Qui ouvre le tour</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>The next team</source>
      <translation>L’équipe suivante</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>The same team</source>
      <translation>La même équipe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Lowest score</source>
      <translation>Le plus petit score</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Expansion turns</source>
      <translation>Tours d’Expansion</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>A boxed-in team</source>
      <translation>Équipe encerclée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Is skipped</source>
      <translation>Passe son tour</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Claims anywhere</source>
      <translation>Revendique partout</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Tied guesses</source>
      <translation>Estimations ex æquo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Guess again</source>
      <translation>On rejoue</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>All take a land</source>
      <translation>Un territoire chacun</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>A guess wins</source>
      <translation>L’estimation gagne</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>One land</source>
      <translation>Un territoire</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Two; second gets one</source>
      <translation>Deux ; un au second</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>War turns</source>
      <translation>Tours de Guerre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Questions in all</source>
      <translation>Questions en tout</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Attacks</source>
      <translation>Attaques</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>One duel at a time</source>
      <translation>Un duel à la fois</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>All on one question</source>
      <translation>Toutes à la fois</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Castles</source>
      <translation>Châteaux</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Can be besieged</source>
      <translation>Attaquables</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Are safe</source>
      <translation>À l’abri</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Fall with all lands</source>
      <translation>Tout tombe avec eux</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Circles on a castle</source>
      <translation>Jetons par château</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Original rules</source>
      <translation>Règles d’origine</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Whole class</source>
      <translation>Classe entière</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Presets</source>
      <translation>Modes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Guesses and duels. Best for up to four teams.</source>
      <translation>Estimations et duels. Idéal jusqu’à quatre équipes.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Every team answers every question.</source>
      <translation>Chaque équipe répond à chaque question.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Your own mix of rules.</source>
      <translation>Votre propre mélange de règles.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>From the atlas…</source>
      <translation>Depuis l’atlas…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>Rules and clocks</source>
      <translation>Règles et chronos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>Set up Conquest</source>
      <translation>Préparer Conquête</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>This session's map has been deleted, so another is chosen.</source>
      <translation>La carte de cette séance a été supprimée ; une autre la remplace.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>Reading past games…</source>
      <translation>Lecture des parties jouées…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>The library has no map. Make one from Home.</source>
      <translation>La bibliothèque n’a pas de carte. Créez-en une depuis l’Accueil.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>Each castle shows its chance. Click a land to put {team} there.</source>
      <translation>Chaque château affiche ses chances. Cliquez sur un territoire pour y placer {team}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>Trying it in simulated games…</source>
      <translation>Essai sur des parties simulées…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>Nothing fits, so this is the shortest game.</source>
      <translation>Rien ne convient : voici la partie la plus courte.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>About {minutes}, with {expansion} of Expansion and {war} of War.</source>
      <translation>Environ {minutes}, avec {expansion} d’Expansion et {war} de Guerre.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>{n} minutes</source>
      <translation>
        <numerusform>{n} minute</numerusform>
        <numerusform>{n} minutes</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>{n} turns</source>
      <translation>
        <numerusform>{n} tour</numerusform>
        <numerusform>{n} tours</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>All attack on one question.</source>
      <translation>Tous attaquent sur une seule question.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>A guess wins one land.</source>
      <translation>Une estimation gagne un territoire.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>The best guess wins two lands, and the second one.</source>
      <translation>La meilleure estimation gagne deux territoires, et la deuxième un.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>The game asks {n} right-or-wrong questions, in about {minutes}.</source>
      <translation>
        <numerusform>La partie pose {n} question « juste ou faux », en {minutes} environ.</numerusform>
        <numerusform>La partie pose {n} questions « juste ou faux », en {minutes} environ.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>No guess is asked.</source>
      <translation>Aucune estimation n’est posée.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>No even start was found. At best, the chances run from {low} to {high}.</source>
      <translation>Aucun départ équitable n’a été trouvé. Au mieux, les chances vont de {low} à {high}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>Confirmed on fresh games: the chances run from {low} to {high}.</source>
      <translation>Confirmé sur de nouvelles parties : les chances vont de {low} à {high}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Triangle</source>
      <translation>Triangle</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Square</source>
      <translation>Carré</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Diamond</source>
      <translation>Losange</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Star</source>
      <translation>Étoile</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Cross</source>
      <translation>Croix</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Heart</source>
      <translation>Cœur</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Moon</source>
      <translation>Lune</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Ring</source>
      <translation>Anneau</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Symbol of team {number}</source>
      <translation>Symbole de l’équipe {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Name of team {number}</source>
      <translation>Nom de l’équipe {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Castle of team {number}</source>
      <translation>Château de l’équipe {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>teams</source>
      <translation>équipes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Castles far apart</source>
      <translation>Châteaux éloignés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Auto: {land}</source>
      <translation>Auto : {land}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Automatic</source>
      <translation>Automatique</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>{n} pupils…</source>
      <translation>
        <numerusform>{n} élève…</numerusform>
        <numerusform>{n} élèves…</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Class list…</source>
      <translation>Liste d’élèves…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/length_label.py" />
      <source>From games between computer players, at an assumed pace.</source>
      <translation>D’après des parties entre ordinateurs, à un rythme supposé.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>OR ENTER A REAL DIE</source>
      <translation>OU SAISISSEZ UN VRAI DÉ</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>The die shows {typed}</source>
      <translation>Le dé donne {typed}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Roll the die</source>
      <translation>Lancer le dé</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Choose a cell</source>
      <translation>Choisissez une case</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Shift {source} to {name}</source>
      <translation>Déplacer {source} en {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Pick up {name}</source>
      <translation>Prendre {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Place on {name}</source>
      <translation>Poser en {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Swap with {name}</source>
      <translation>Échanger avec {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Step to {name}</source>
      <translation>Aller en {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Space rolls on the board. For a real die, type its number and Enter.</source>
      <translation>Espace lance le dé sur le plateau. Avec un vrai dé, tapez son chiffre puis Entrée.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Now choose where it goes. Esc puts it down again.</source>
      <translation>Choisissez maintenant sa destination. Échap le repose.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Click a cell, use the arrow keys, or type it, as in d4. Enter chooses.</source>
      <translation>Cliquez sur une case, utilisez les flèches, ou tapez-la, comme d4. Entrée valide.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>To shift an obstacle, choose it first, or drag it.</source>
      <translation>Pour déplacer un obstacle, choisissez-le d’abord, ou glissez-le.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>The board has no cell “{typed}”.</source>
      <translation>Le plateau n’a pas de case « {typed} ».</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Computer: {level}</source>
      <translation>Ordinateur : {level}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>A person</source>
      <translation>Une personne</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Name of player {number}</source>
      <translation>Nom du joueur {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Who plays as player {number}</source>
      <translation>Qui est le joueur {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Draw pupils</source>
      <translation>Tirer au sort</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Nobody is drawn again until all have had a turn.</source>
      <translation>Personne ne repasse avant que tous aient joué.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>players</source>
      <translation>joueurs</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Roll dice for the colours</source>
      <translation>Tirer les couleurs aux dés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Players</source>
      <translation>Joueurs</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Player {number}</source>
      <translation>Joueur {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Obstacles each</source>
      <translation>Obstacles par joueur</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Most in a row</source>
      <translation>Max. par rangée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Steps</source>
      <translation>Pas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Diagonal too</source>
      <translation>Aussi en diagonale</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Straight only</source>
      <translation>Sans diagonale</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>A player shifts</source>
      <translation>Un joueur déplace</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Own obstacles</source>
      <translation>Ses obstacles</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Any obstacle</source>
      <translation>Tout obstacle</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>The finish</source>
      <translation>L’arrivée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Can be blocked</source>
      <translation>Peut être bloquée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Stays free</source>
      <translation>Reste libre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Turns each</source>
      <translation>Tours par joueur</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>An answer earns</source>
      <translation>Répondre juste donne</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>No questions</source>
      <translation>Pas de questions</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>The obstacle</source>
      <translation>L’obstacle</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>The whole turn</source>
      <translation>Tout le tour</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>A question is for</source>
      <translation>La question est pour</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>The player at it</source>
      <translation>Le joueur en cours</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>All, for the report</source>
      <translation>Tous, pour le bilan</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Each turn</source>
      <translation>Chaque tour</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>A question</source>
      <translation>Une question</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/setup_page.py" />
      <source>Layout</source>
      <translation>Parcours</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/setup_page.py" />
      <source>Set up Escape</source>
      <translation>Préparer Évasion</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/setup_page.py" />
      <source>This session's layout has been deleted, so another is chosen.</source>
      <translation>Le parcours de cette séance a été supprimé ; un autre le remplace.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/setup_page.py" />
      <source>Use {title}, which is balanced for three</source>
      <translation>Utiliser {title}, équilibré pour trois</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/setup_page.py" />
      <source>The library has no layout. Make one from Home.</source>
      <translation>La bibliothèque n’a pas de parcours. Créez-en un depuis l’Accueil.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/quiz/cover.py" />
      <source>{n} ROUNDS</source>
      <translation>
        <numerusform>{n} MANCHE</numerusform>
        <numerusform>{n} MANCHES</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/paper.py" />
      <source>Answer sheets</source>
      <translation>Feuilles de réponses</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Rounds</source>
      <translation>Manches</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Tick a pack for each round.</source>
      <translation>Cochez un pack par manche.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Earlier</source>
      <translation>Avant</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Later</source>
      <translation>Après</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>All</source>
      <translation>Toutes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>As in the pack</source>
      <translation>Comme dans le pack</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Shuffled, fresh ones first</source>
      <translation>Mélangées, inédites d’abord</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>No clock</source>
      <translation>Sans chrono</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>A rough figure, from the clocks and the number of teams.</source>
      <translation>Chiffre approximatif, d’après les chronos et le nombre d’équipes.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Questions a round</source>
      <translation>Questions par manche</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Their order</source>
      <translation>Leur ordre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Clock for a question</source>
      <translation>Chrono par question</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Clock for a guess</source>
      <translation>Chrono par estimation</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Set up Quiz</source>
      <translation>Préparer Quiz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>{pack} has no such questions, so its round is left out.</source>
      <translation>{pack} n’a pas de telles questions : sa manche est omise.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>A round has at most {most} questions, and {pack} has more.</source>
      <translation>Une manche a au plus {most} questions, et {pack} en a davantage.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>{asked} of its {count} questions</source>
      <translation>{asked} de ses {count} questions</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/teams.py" />
      <source>Number of teams</source>
      <translation>Nombre d’équipes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/teams.py" />
      <source>Single players</source>
      <translation>En individuel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/teams.py" />
      <source>Who plays</source>
      <translation>Qui joue</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/teams.py" />
      <source>A quiz has {least} to {most} players, and this list has {count}.</source>
      <translation>Un quiz compte de {least} à {most} joueurs, et cette liste en a {count}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/card_editor.py" />
      <source>Option {letter}</source>
      <translation>Option {letter}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/card_editor.py" />
      <source>Add an option</source>
      <translation>Ajouter une option</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/card_editor.py" />
      <source>Done</source>
      <translation>Terminé</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/card_editor.py" />
      <source>An empty option is removed.</source>
      <translation>Une option vide est retirée.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>The document</source>
      <translation>Le document</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>Lets no line like it follow (L)</source>
      <translation>Ne change pas les lignes semblables (L)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>This is</source>
      <translation>Ceci est</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>{count} more changed. Only this line</source>
      <translation>{count} de plus ont changé. Cette ligne seule</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>left out</source>
      <translation>omise</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>question</source>
      <translation>question</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>answer</source>
      <translation>réponse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>right</source>
      <translation>juste</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>option</source>
      <translation>option</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>a question</source>
      <translation>une question</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>an option</source>
      <translation>une option</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>the answer</source>
      <translation>la réponse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>more of the line above</source>
      <translation>la suite de la ligne</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Import {name}</source>
      <translation>Importer {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Import from the clipboard</source>
      <translation>Importer du presse-papiers</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Reading from the clipboard…</source>
      <translation>Lecture du presse-papiers…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>My questions</source>
      <translation>Mes questions</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Open {name}</source>
      <translation>Ouvrir {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Comparing…</source>
      <translation>Comparaison…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Your last changes must be saved first. {error}</source>
      <translation>Il faut d’abord enregistrer vos dernières modifications. {error}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Merge into {title}</source>
      <translation>Fusionner avec {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Taken into the library: {titles}.</source>
      <translation>Ajout à la bibliothèque : {titles}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Saving…</source>
      <translation>Enregistrement…</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>{n} questions stored in {pack}.</source>
      <translation>
        <numerusform>{n} question enregistrée dans {pack}.</numerusform>
        <numerusform>{n} questions enregistrées dans {pack}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Preparing…</source>
      <translation>Préparation…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>Answer key</source>
      <translation>Corrigé</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>1-B 2-C 3-A, or BCA, or one answer on each line</source>
      <translation>1-B 2-C 3-A, ou BCA, ou une réponse par ligne</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>What the key would set</source>
      <translation>Ce que le corrigé définirait</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>Type or paste the key above, and check it here.</source>
      <translation>Tapez ou collez le corrigé ci-dessus, et vérifiez-le ici.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>Back</source>
      <translation>Retour</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>Sets these keys</source>
      <translation>Définit ces solutions</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>{n} answers do not fit.</source>
      <translation>
        <numerusform>{n} réponse ne convient pas.</numerusform>
        <numerusform>{n} réponses ne conviennent pas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>Set {n} keys</source>
      <translation>
        <numerusform>Définir {n} solution</numerusform>
        <numerusform>Définir {n} solutions</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>as it is already</source>
      <translation>déjà ainsi</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Answer key…</source>
      <translation>Corrigé…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Type or paste the keys of all open questions</source>
      <translation>Tapez ou collez les solutions de toutes les questions en attente</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Take it in and edit it</source>
      <translation>Importer et modifier</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Not so?</source>
      <translation>Une erreur ?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Takes those keys away, so that you can set them</source>
      <translation>Retire ces solutions, pour que vous les définissiez</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Kind of the numbers</source>
      <translation>Type des nombres</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Duplicates</source>
      <translation>Doublons</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Into</source>
      <translation>Dans</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Go to the next one</source>
      <translation>Aller à la suivante</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Cancel throws your corrections away.</source>
      <translation>Annuler abandonne vos corrections.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>{count} left out</source>
      <translation>Omises : {count}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>{n} duplicates</source>
      <translation>
        <numerusform>{n} doublon</numerusform>
        <numerusform>{n} doublons</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>{count} ready</source>
      <translation>Prêtes : {count}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>{n} need a look</source>
      <translation>
        <numerusform>{n} à vérifier</numerusform>
        <numerusform>{n} à vérifier</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Choose above first</source>
      <translation>Choisissez d’abord en haut</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Nothing to import</source>
      <translation>Rien à importer</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Import {n} questions</source>
      <translation>
        <numerusform>Importer {n} question</numerusform>
        <numerusform>Importer {n} questions</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>Is it “{answer}”? Then press Enter. If not, type the answer.</source>
      <translation>Est-ce « {answer} » ? Appuyez sur Entrée. Sinon, tapez la réponse.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>Click the right one, or press its letter.</source>
      <translation>Cliquez sur la bonne, ou tapez sa lettre.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>Type the answer, and press Enter.</source>
      <translation>Tapez la réponse, puis Entrée.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>Preview</source>
      <translation>Aperçu</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>No question was understood.</source>
      <translation>Aucune question n’a été reconnue.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>duplicate</source>
      <translation>doublon</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>duplicate of one with ✓ {answer}</source>
      <translation>doublon d’une question avec ✓ {answer}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>with a video</source>
      <translation>avec une vidéo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>with a sound</source>
      <translation>avec un son</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>Left out. Bring it back</source>
      <translation>Omise. La rétablir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>Leave out</source>
      <translation>Omettre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>Edit</source>
      <translation>Modifier</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>{cause} Click each right option below, or else choose here.</source>
      <translation>{cause} Cliquez sur chaque bonne option ci-dessous, ou choisissez ici.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>as found</source>
      <translation>comme détecté</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Right answer is</source>
      <translation>La bonne réponse est</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>headings</source>
      <translation>des en-têtes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>First row is</source>
      <translation>La 1re ligne contient</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Sheet</source>
      <translation>Feuille</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>3.14 and 10,000</source>
      <translation>3.14 et 10,000</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>3,14 and 10.000</source>
      <translation>3,14 et 10.000</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Numbers are written</source>
      <translation>Écriture des nombres</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Encoding</source>
      <translation>Encodage</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Column {number}</source>
      <translation>Colonne {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>version {number}</source>
      <translation>version {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Not used</source>
      <translation>Ignorée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Option</source>
      <translation>Option</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Right option</source>
      <translation>Bonne option</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Answer</source>
      <translation>Réponse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Id</source>
      <translation>Id</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>its text</source>
      <translation>son texte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>a letter</source>
      <translation>une lettre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>a number from 1</source>
      <translation>un numéro dès 1</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>a number from 0</source>
      <translation>un numéro dès 0</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>the first option</source>
      <translation>la première option</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>the last option</source>
      <translation>la dernière option</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>{n} {kind} questions</source>
      <translation>
        <numerusform>{n} question ({kind})</numerusform>
        <numerusform>{n} questions ({kind})</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>The key of {n} questions: {evidence}.</source>
      <translation>
        <numerusform>Solution de {n} question : {evidence}.</numerusform>
        <numerusform>Solution de {n} questions : {evidence}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Mark one line, and the lines like it follow.</source>
      <translation>Marquez une ligne, et les lignes semblables suivent.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>What is still open comes in as a draft.</source>
      <translation>Ce qui reste en attente est importé en brouillon.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Make choices of the {n} questions with a worded answer, with wrong options from the others</source>
      <translation>
        <numerusform>Changer en QCM {n} question à réponse écrite, avec de mauvaises options tirées des autres</numerusform>
        <numerusform>Changer en QCM {n} questions à réponse écrite, avec de mauvaises options tirées des autres</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Make guesses of the {n} choices whose answer is a number</source>
      <translation>
        <numerusform>Changer en estimation {n} QCM dont la réponse est un nombre</numerusform>
        <numerusform>Changer en estimations {n} QCM dont la réponse est un nombre</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Skip them</source>
      <translation>Les ignorer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Keep both</source>
      <translation>Garder les deux</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Numbers as found</source>
      <translation>Nombres tels que détectés</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Numbers as guesses</source>
      <translation>Nombres à estimer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Numbers as exact</source>
      <translation>Nombres exacts</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/choice/entry.py" />
      <source>Type A to {last} for the marked team, or – for no answer. Backspace goes back.</source>
      <translation>Tapez de A à {last} pour l’équipe sélectionnée, ou – sans réponse. Retour arrière recule.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/choice/entry.py" />
      <source>Ask a question of your own, with options A to D.</source>
      <translation>Posez votre propre question, avec les options A à D.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/choice/form.py" />
      <source>Mark {letter} as the right answer</source>
      <translation>Marquer {letter} comme bonne réponse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/choice/form.py" />
      <source>{letter} is right</source>
      <translation>{letter} est juste</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/choice/form.py" />
      <source>A wrong answer</source>
      <translation>Une mauvaise réponse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/choice/form.py" />
      <source>The right answer</source>
      <translation>La bonne réponse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/entry_style.py" />
      <source>Type each answer and press Enter. Enter on an empty field is no answer.</source>
      <translation>Tapez chaque réponse, puis Entrée. Un champ vide vaut « sans réponse ».</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/entry_style.py" />
      <source>not a number</source>
      <translation>pas un nombre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/entry_style.py" />
      <source>Ask a question of your own.</source>
      <translation>Posez votre propre question.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/guess/entry.py" />
      <source>Type each guess and press Enter. Enter on an empty field is no answer.</source>
      <translation>Tapez chaque estimation, puis Entrée. Un champ vide vaut « sans réponse ».</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/guess/entry.py" />
      <source>Ask a question of your own, with a number for its answer.</source>
      <translation>Posez votre propre question, avec un nombre pour réponse.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/guess/form.py" />
      <source>The right number</source>
      <translation>Le bon nombre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/guess/form.py" />
      <source>Read as {number}. The closest team wins.</source>
      <translation>Lu comme {number}. L’équipe la plus proche gagne.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/guess/form.py" />
      <source>The closest team wins.</source>
      <translation>L’équipe la plus proche gagne.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number/entry.py" />
      <source>Type each answer and press Enter: 78.5, 3/4, 1 1/2, 3 x 10^8 or 37.5%. Or press R for right, W for wrong.</source>
      <translation>Tapez chaque réponse, puis Entrée : 78,5 ; 3/4 ; 1 1/2 ; 3 x 10^8 ou 37,5%. Ou R pour juste, W pour faux.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number/form.py" />
      <source>Tolerance</source>
      <translation>Tolérance</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number/form.py" />
      <source>Tolerance: 0.1 or 2%. Empty for none</source>
      <translation>Tolérance : 0,1 ou 2%. Facultative</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number/form.py" />
      <source>78.5, 3/4, 3 x 10^8, 37.5%</source>
      <translation>78,5 ; 3/4 ; 3 x 10^8 ; 37,5%</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number/form.py" />
      <source>Every team with the right number scores.</source>
      <translation>Chaque équipe qui donne le bon nombre marque.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number/form.py" />
      <source>Read as {number}. Only that value is right, in any form.</source>
      <translation>Lu comme {number}. Seule cette valeur est juste, sous toute forme.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number/form.py" />
      <source>Read as {number}. Right from {low} to {high}.</source>
      <translation>Lu comme {number}. Juste de {low} à {high}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number_form.py" />
      <source>Unit: km, year…</source>
      <translation>Unité : km, année…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/text/entry.py" />
      <source>R for right, W for wrong, – for no answer. Or press Enter to type their words.</source>
      <translation>R pour juste, W pour faux, – sans réponse. Ou Entrée pour taper leur réponse.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/text/entry.py" />
      <source>too long</source>
      <translation>trop long</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/text/form.py" />
      <source>Also accepted</source>
      <translation>Aussi accepté</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/text/form.py" />
      <source>Other spellings, with semicolons between</source>
      <translation>Autres graphies, séparées par des points-virgules</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/text/form.py" />
      <source>Case and accents do not matter. You decide a near miss.</source>
      <translation>La casse et les accents ne comptent pas. Vous jugez les cas limites.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/kinds/text/form.py" />
      <source>{n} other spellings.</source>
      <translation>
        <numerusform>{n} autre graphie.</numerusform>
        <numerusform>{n} autres graphies.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Manual</source>
      <translation>Manuel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Search</source>
      <translation>Rechercher</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Search the manual</source>
      <translation>Chercher un sujet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Enter goes to the next match</source>
      <translation>Entrée passe au résultat suivant</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Contents</source>
      <translation>Sommaire</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>No page has those words. Try fewer.</source>
      <translation>Aucune page ne contient ces mots. Essayez-en moins.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>‹  Back</source>
      <translation>‹  Retour</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>The manual is in English only.</source>
      <translation>Le manuel n’existe qu’en anglais.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Free software, under the MIT licence. It makes no network connection.</source>
      <translation>Logiciel libre, sous licence MIT. Il n’établit aucune connexion réseau.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Conquest follows a rule sheet by Anikó Bokorné Kovács, and Escape a game by Ziye (Ethan) Zhang.</source>
      <translation>Conquête suit une règle du jeu d’Anikó Bokorné Kovács, et Évasion un jeu de Ziye (Ethan) Zhang.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>The maps are drawn from Natural Earth and US Census Bureau data. The typeface is Inter, by Rasmus Andersson. It is built with Qt.</source>
      <translation>Les cartes utilisent les données de Natural Earth et du Bureau du recensement des États-Unis. La police est Inter, de Rasmus Andersson. Réalisé avec Qt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Qt {version} and Qt for Python are © The Qt Company and others, and are used under the GNU Lesser General Public License 3. Their source is at qt.io.</source>
      <translation>Qt {version} et Qt for Python sont © The Qt Company et autres, et sont utilisés sous la GNU Lesser General Public License 3. Leur code source est sur qt.io.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>The starter questions and the translations are model-made.</source>
      <translation>Les questions de base et les traductions sont l’œuvre d’un modèle d’IA.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Your library is in {folder}</source>
      <translation>Votre bibliothèque est dans {folder}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>GM Studio {version}</source>
      <translation>GM Studio {version}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/reader.py" />
      <source>Page of the manual</source>
      <translation>Page du manuel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/navigation/undo_notice.py" />
      <source>Dismiss</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Team {number}</source>
      <translation>Équipe {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Its pupils, sessions and results stay with it.</source>
      <translation>Elle garde ses élèves, ses séances et ses résultats.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Rename {name}</source>
      <translation>Renommer {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Class</source>
      <translation>Classe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Give the class a name.</source>
      <translation>Donnez un nom à la classe.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>There is a class {name} already. Rename that one first.</source>
      <translation>La classe {name} existe déjà. Renommez-la d’abord.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Renaming the class…</source>
      <translation>Renommage de la classe…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>The old name is replaced</source>
      <translation>L’ancien nom est remplacé</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>The whole class</source>
      <translation>Toute la classe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>From the library and its automatic backups. This cannot be undone.</source>
      <translation>Dans la bibliothèque et ses sauvegardes automatiques. C’est irréversible.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Forget a pupil of {name}, or the class</source>
      <translation>Oublier un élève de {name}, ou la classe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Forget</source>
      <translation>Oublier</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Whom</source>
      <translation>Qui</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>The class, its pupils and its {n} games are deleted. Its sessions stay.</source>
      <translation>
        <numerusform>La classe, ses élèves et {n} partie sont supprimés. Ses séances restent.</numerusform>
        <numerusform>La classe, ses élèves et {n} parties sont supprimés. Ses séances restent.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>{n} games have a player or a team of that name, and are deleted.</source>
      <translation>
        <numerusform>{n} partie a un joueur ou une équipe de ce nom, et est supprimée.</numerusform>
        <numerusform>{n} parties ont un joueur ou une équipe de ce nom, et sont supprimées.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>The name leaves the class, its sessions and its games.</source>
      <translation>Le nom disparaît de la classe, de ses séances et de ses parties.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>The results stay.</source>
      <translation>Les résultats restent.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>The pupil is forgotten</source>
      <translation>Le nom de l’élève est effacé</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>The class is forgotten</source>
      <translation>La classe est effacée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Erasing the names…</source>
      <translation>Effacement des noms…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_page.py" />
      <source>Pupils…</source>
      <translation>Élèves…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_page.py" />
      <source>Forget…</source>
      <translation>Oublier…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_page.py" />
      <source>This class has played no game yet. Choose it in a set-up.</source>
      <translation>Cette classe n’a pas encore joué. Choisissez-la en préparant une partie.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_page.py" />
      <source>Enter opens a report</source>
      <translation>Entrée ouvre un bilan</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_page.py" />
      <source>No question has been asked yet.</source>
      <translation>Aucune question n’a encore été posée.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>Save as PDF…</source>
      <translation>Exporter en PDF…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>Save for Excel…</source>
      <translation>Exporter pour Excel…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>Make a revision pack</source>
      <translation>Créer un pack de révision</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>Open the revision pack</source>
      <translation>Ouvrir le pack de révision</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>share right</source>
      <translation>réussite</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>Nobody missed a question from a pack.</source>
      <translation>Personne n’a manqué de question d’un pack.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>{count} missed by more than half</source>
      <translation>Manquées par plus de la moitié : {count}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>{answer} ({count}×)</source>
      <translation>{answer} ({count}×)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>Answer: {answer}</source>
      <translation>Réponse : {answer}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>Favourite wrong: {answer}</source>
      <translation>Erreur fréquente : {answer}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Search by title, class or winner</source>
      <translation>Chercher un titre, une classe, un vainqueur</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Past games</source>
      <translation>Parties jouées</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Delete…</source>
      <translation>Supprimer…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Save record…</source>
      <translation>Exporter le relevé…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Continue</source>
      <translation>Reprendre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Replay</source>
      <translation>Revoir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Report</source>
      <translation>Bilan</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Home</source>
      <translation>Accueil</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>No game matches the search.</source>
      <translation>Aucune partie ne correspond à la recherche.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Every game that you play is kept here, with its report and its replay.
To play the first, go Home and press Play.</source>
      <translation>Chaque partie jouée est conservée ici, avec son bilan et son déroulé.
Pour jouer la première, allez à l’Accueil et cliquez sur Jouer.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Reopen</source>
      <translation>Rouvrir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/replay_page.py" />
      <source>Next  ›</source>
      <translation>Suivant  ›</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/replay_page.py" />
      <source>Replay of {title}</source>
      <translation>Revoir {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/replay_page.py" />
      <source>← → or a clicker: a step  ·  ↑ ↓: a round</source>
      <translation>← → ou télécommande : une étape  ·  ↑ ↓ : une manche</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/replay_page.py" />
      <source>Step {at} of {count}</source>
      <translation>Étape {at} sur {count}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/report_page.py" />
      <source>The class's results</source>
      <translation>Résultats de la classe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/report_page.py" />
      <source>This team was asked nothing.</source>
      <translation>Cette équipe n’a pas été interrogée.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/report_page.py" />
      <source>Each team's answers</source>
      <translation>Réponses par équipe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/report_pdf.py" />
      <source>First and last game</source>
      <translation>Première et dernière partie</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/report_pdf.py" />
      <source>{some} of {all}</source>
      <translation>{some} sur {all}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/report_pdf.py" />
      <source>Favourite wrong</source>
      <translation>Erreur fréquente</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/report_pdf.py" />
      <source>The answers of {team}</source>
      <translation>Réponses de {team}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Reading the class's games…</source>
      <translation>Lecture des parties de la classe…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Excel workbook</source>
      <translation>Classeur Excel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Reading the game…</source>
      <translation>Lecture de la partie…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Saved as {path}</source>
      <translation>Enregistré sous {path}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Game record</source>
      <translation>Relevé de partie</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Saving {name}…</source>
      <translation>Enregistrement de {name}…</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>The new pack “{title}” has {n} questions.</source>
      <translation>
        <numerusform>Le nouveau pack « {title} » a {n} question.</numerusform>
        <numerusform>Le nouveau pack « {title} » a {n} questions.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Deleting the game…</source>
      <translation>Suppression de la partie…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Its names and answers are erased, and its questions count as not yet played. A class keeps its pupils. This cannot be undone.</source>
      <translation>Ses noms et réponses sont effacés, et ses questions comptent comme non jouées. La classe garde ses élèves. C’est irréversible.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Delete the game “{title}”?</source>
      <translation>Supprimer la partie « {title} » ?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/network.py" />
      <source>This computer is on no network. Join the Wi-Fi, or a phone's hotspot.</source>
      <translation>Cet ordinateur n’est sur aucun réseau. Connectez-le au Wi-Fi, ou au partage de connexion d’un téléphone.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/network.py" />
      <source>Address</source>
      <translation>Adresse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/network.py" />
      <source>This computer's address</source>
      <translation>Adresse de cet ordinateur</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/network.py" />
      <source>Firewall: allow GM Studio, or Python, to accept connections on this network.</source>
      <translation>Pare-feu : autorisez GM Studio, ou Python, à accepter les connexions sur ce réseau.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/network.py" />
      <source>Mobile data: a phone must be on this computer's Wi-Fi. Switch its mobile data off.</source>
      <translation>Données mobiles : le téléphone doit être sur le Wi-Fi de cet ordinateur. Coupez ses données mobiles.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/network.py" />
      <source>School Wi-Fi often isolates devices from each other, and no setting here helps.</source>
      <translation>Le Wi-Fi scolaire isole souvent les appareils entre eux, et aucun réglage d’ici n’y remédie.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/network.py" />
      <source>A hotspot gets round that: start one on a phone, and put this computer and all on it.</source>
      <translation>Un partage de connexion règle cela : activez-le sur un téléphone, et connectez-y cet ordinateur et les autres.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/trial_form.py" />
      <source>Put a phone on the Wi-Fi that the teams will use, and scan this with its camera.</source>
      <translation>Connectez un téléphone au Wi-Fi des équipes, et scannez ceci avec son appareil photo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/trial_form.py" />
      <source>Test a phone</source>
      <translation>Tester un téléphone</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/trial_form.py" />
      <source>The code to scan</source>
      <translation>Le code à scanner</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/trial_form.py" />
      <source>Or open {link}</source>
      <translation>Ou ouvrez {link}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/trial_form.py" />
      <source>It works: a phone has reached this computer.</source>
      <translation>Ça marche : un téléphone a joint cet ordinateur.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/trial_form.py" />
      <source>No phone has connected yet. These are the usual causes.</source>
      <translation>Aucun téléphone n’est encore connecté. Voici les causes habituelles.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/trial_form.py" />
      <source>Waiting for a phone…</source>
      <translation>En attente d’un téléphone…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/devices.py" />
      <source>The printer did not take the pages. Save a PDF, and print that.</source>
      <translation>L’imprimante n’a pas accepté les pages. Enregistrez un PDF et imprimez-le.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/kit.py" />
      <source>There is nothing to print: this session uses none of those parts.</source>
      <translation>Rien à imprimer : cette séance n’utilise aucun de ces éléments.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/page_list.py" />
      <source>Pages</source>
      <translation>Pages</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Paper kit</source>
      <translation>Kit papier</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Tokens</source>
      <translation>Jetons</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Letter cards</source>
      <translation>Cartes-lettres</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Answer slips</source>
      <translation>Bulletins de réponse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Rule sheet</source>
      <translation>Règle du jeu</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Questions and answers</source>
      <translation>Questions et réponses</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Pictures for the teams</source>
      <translation>Images pour les équipes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Score sheet</source>
      <translation>Feuille de score</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>US Letter</source>
      <translation>Lettre US</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Poster of up to {n} sheets</source>
      <translation>
        <numerusform>Affiche de {n} feuille au plus</numerusform>
        <numerusform>Affiche de {n} feuilles au plus</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>One page</source>
      <translation>Une page</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Print…</source>
      <translation>Imprimer…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Dealing the questions…</source>
      <translation>Tirage des questions…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Paper</source>
      <translation>Papier</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Size of the board</source>
      <translation>Taille du plateau</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Tables, each with its own set</source>
      <translation>Tables, chacune avec son kit</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Parts</source>
      <translation>Éléments</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Drawing the pages…</source>
      <translation>Mise en page…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Tick the parts to print.</source>
      <translation>Cochez les éléments à imprimer.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>The first {shown} of {count} pages.</source>
      <translation>Les {shown} premières pages sur {count}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>{n} pages. Double-click one to look closer.</source>
      <translation>
        <numerusform>{n} page. Double-cliquez pour agrandir.</numerusform>
        <numerusform>{n} pages. Double-cliquez pour agrandir.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Saved as {name}.</source>
      <translation>Enregistré sous {name}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>This computer has no printer. Save a PDF, and print that elsewhere.</source>
      <translation>Cet ordinateur n’a pas d’imprimante. Enregistrez un PDF et imprimez-le ailleurs.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Printing…</source>
      <translation>Impression…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Sent to the printer.</source>
      <translation>Envoyé à l’imprimante.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>{width} × {height} cm, with pieces of {piece} mm.</source>
      <translation>{width} × {height} cm, avec des pièces de {piece} mm.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/board_window.py" />
      <source>GM Studio board</source>
      <translation>Plateau GM Studio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/desktop.py" />
      <source>Screen</source>
      <translation>Écran</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/placement.py" />
      <source>Board hidden</source>
      <translation>Plateau masqué</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/placement.py" />
      <source>One screen</source>
      <translation>Un seul écran</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/placement.py" />
      <source>Projector: {screen}</source>
      <translation>Projecteur : {screen}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/placement.py" />
      <source>Board in a window</source>
      <translation>Plateau en fenêtre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/projection.py" />
      <source>Show it on the projector</source>
      <translation>Afficher sur le projecteur</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/projection.py" />
      <source>Show it in a window</source>
      <translation>Afficher dans une fenêtre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/projection.py" />
      <source>That window full screen</source>
      <translation>Cette fenêtre en plein écran</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/projection.py" />
      <source>Blanked</source>
      <translation>Écran noir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/runtime/background.py" />
      <source>The library is being changed. Try again when that is done.</source>
      <translation>La bibliothèque est en cours de modification. Réessayez ensuite.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/runtime/background.py" />
      <source>…and {count} more.</source>
      <translation>…et {count} de plus.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/runtime/clips.py" />
      <source>the clip is damaged, or is coded in a way that cannot be played here</source>
      <translation>l’extrait est endommagé, ou son codage est illisible ici</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/runtime/clips.py" />
      <source>the clip ends before the start that is set for it</source>
      <translation>l’extrait se termine avant le début choisi</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/automatic_backups.py" />
      <source>Backing up…</source>
      <translation>Sauvegarde…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/automatic_backups.py" />
      <source>No automatic backup could be made. {cause}</source>
      <translation>La sauvegarde automatique a échoué. {cause}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>The last good backup is from {backup}. What was changed after that is not in it.</source>
      <translation>Dernière sauvegarde valide : {backup}. Les modifications ultérieures n’y sont pas.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>A restore or a fresh start sets the damaged file aside, and keeps it.</source>
      <translation>Si vous restaurez ou repartez de zéro, le fichier endommagé est mis de côté et conservé.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>“{name}” is from {backup}.</source>
      <translation>Date de « {name} » : {backup}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Restore this backup?</source>
      <translation>Restaurer cette sauvegarde ?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Restore</source>
      <translation>Restaurer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Restore a backup</source>
      <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Automatic backup</source>
      <translation>Sauvegarde automatique</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Choose a backup file…</source>
      <translation>Choisir une sauvegarde…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>A part of it cannot be read, so it is no longer backed up.</source>
      <translation>Elle est en partie illisible, et n’est donc plus sauvegardée.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>To export recent packs first, choose “Not now”, and then restore from the File menu.</source>
      <translation>Pour exporter d’abord des packs récents, choisissez « Plus tard », puis restaurez depuis le menu Fichier.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Restore this backup</source>
      <translation>Restaurer cette sauvegarde</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>The library is damaged</source>
      <translation>La bibliothèque est endommagée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Not now</source>
      <translation>Plus tard</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Start afresh</source>
      <translation>Repartir de zéro</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>OK</source>
      <translation>OK</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>It replaces the whole library and the settings. Both are backed up first, so you can go back.</source>
      <translation>Elle remplace toute la bibliothèque et les réglages. Ils sont d’abord sauvegardés, pour que vous puissiez revenir en arrière.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/guard_notices.py" />
      <source>The library's file is gone or replaced, and cannot be written back ({cause}). This is tried again every second. Before you quit, keep the library with File › Back up everything.</source>
      <translation>Le fichier de la bibliothèque a disparu ou a été remplacé, et ne peut pas être réécrit ({cause}). Un nouvel essai a lieu chaque seconde. Avant de quitter, conservez la bibliothèque avec Fichier › Tout sauvegarder.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/guard_notices.py" />
      <source>The library cannot be written back to its folder ({cause}). Unless you have backed it up, it may be lost.</source>
      <translation>La bibliothèque ne peut pas être réécrite dans son dossier ({cause}). Sans sauvegarde, elle risque d’être perdue.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/guard_notices.py" />
      <source>Quit without the library?</source>
      <translation>Quitter sans la bibliothèque ?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/guard_notices.py" />
      <source>Quit anyway</source>
      <translation>Quitter quand même</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/guard_notices.py" />
      <source>Back up everything…</source>
      <translation>Tout sauvegarder…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Opening the library…</source>
      <translation>Ouverture de la bibliothèque…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>There is no open library to back up.</source>
      <translation>Aucune bibliothèque ouverte à sauvegarder.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Backups</source>
      <translation>Sauvegardes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Checking the backup…</source>
      <translation>Vérification de la sauvegarde…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Looking for backups…</source>
      <translation>Recherche de sauvegardes…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Backups ({names})</source>
      <translation>Sauvegardes ({names})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Restored the backup from {backup}.</source>
      <translation>Sauvegarde restaurée : {backup}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Restoring…</source>
      <translation>Restauration…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Making a new library…</source>
      <translation>Création d’une bibliothèque…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>This library is temporary: what you change is lost when GM Studio closes, unless you back it up from the File menu.</source>
      <translation>Cette bibliothèque est temporaire : vos modifications seront perdues à la fermeture de GM Studio, sauf si vous la sauvegardez depuis le menu Fichier.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>Another backup…</source>
      <translation>Autre sauvegarde…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>A temporary library lets you play now, but is gone when you quit.</source>
      <translation>Une bibliothèque temporaire permet de jouer tout de suite, mais disparaît quand vous quittez.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>Try again</source>
      <translation>Réessayer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>Use a temporary library</source>
      <translation>Bibliothèque temporaire</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>Quit</source>
      <translation>Quitter</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>The library is from a newer version</source>
      <translation>La bibliothèque vient d’une version plus récente</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>Nothing is lost. Allow changes to the folder named below, and try again.</source>
      <translation>Rien n’est perdu. Autorisez la modification du dossier indiqué ci-dessous, puis réessayez.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>The library cannot be changed</source>
      <translation>Impossible de modifier la bibliothèque</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>Nothing has been changed. The cause is named below; mend it, and try again.</source>
      <translation>Rien n’a été modifié. La cause est indiquée ci-dessous ; corrigez-la, puis réessayez.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>The library cannot be opened</source>
      <translation>Impossible d’ouvrir la bibliothèque</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>Type or paste up to {most} names, one to a line. Ctrl+Enter makes the schedule.</source>
      <translation>Tapez ou collez jusqu’à {most} noms, un par ligne. Ctrl+Entrée crée le calendrier.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>A new series</source>
      <translation>Nouveau tournoi</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>Make the schedule</source>
      <translation>Créer le calendrier</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>Club series</source>
      <translation>Tournoi de club</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>In each game</source>
      <translation>Par partie</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>Details</source>
      <translation>Détails</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>A game that has begun keeps its layout.</source>
      <translation>Une partie commencée garde son parcours.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>Adjust a score or rename a player</source>
      <translation>Ajuster un score ou renommer un joueur</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>Edit {name}</source>
      <translation>Modifier {name}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>{n} names</source>
      <translation>
        <numerusform>{n} nom</numerusform>
        <numerusform>{n} noms</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>{names} names: {games} in {rounds}, {each} for each player</source>
      <translation>{names} noms : {games} en {rounds}, {each} par joueur</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>{n} rounds</source>
      <translation>
        <numerusform>{n} ronde</numerusform>
        <numerusform>{n} rondes</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>The library has no layout. Draw one first.</source>
      <translation>La bibliothèque n’a pas de parcours. Dessinez-en un d’abord.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>Series</source>
      <translation>Tournois</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>In a series, a club plays Escape with everyone meeting everyone, on the big screen or on paper boards.
Press New series…, and paste their names.</source>
      <translation>Dans un tournoi, un club joue à Évasion et chacun rencontre tous les autres, sur grand écran ou sur des plateaux en papier.
Cliquez sur Nouveau tournoi…, et collez leurs noms.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>New series…</source>
      <translation>Nouveau tournoi…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>Open</source>
      <translation>Ouvrir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>Its schedule, tally and log go with it. This cannot be undone.</source>
      <translation>Son calendrier, son classement et son journal sont aussi supprimés. C’est irréversible.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>Delete “{title}”?</source>
      <translation>Supprimer « {title} » ?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>Leading: {names}</source>
      <translation>En tête : {names}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>Won by: {names}</source>
      <translation>Victoire : {names}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>Won</source>
      <translation>Gagné</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>Draw</source>
      <translation>Nul</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>Clear</source>
      <translation>Effacer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>From a paper board, press the result.</source>
      <translation>Pour une partie sur papier, cliquez sur le résultat.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>{name} won</source>
      <translation>{name} a gagné</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>PLAYED</source>
      <translation>JOUÉE</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>Go to the next game</source>
      <translation>Partie suivante</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>Add a cycle</source>
      <translation>Ajouter un cycle</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>BEGUN</source>
      <translation>EN COURS</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>Continue on the board</source>
      <translation>Reprendre sur le plateau</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>NEXT</source>
      <translation>À SUIVRE</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>LATER</source>
      <translation>PLUS TARD</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>Play on the board</source>
      <translation>Jouer sur le plateau</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>{state}  ·  ROUND {round}  ·  GAME {game}</source>
      <translation>{state}  ·  RONDE {round}  ·  PARTIE {game}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/page.py" />
      <source>‹  Series</source>
      <translation>‹  Tournois</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/page.py" />
      <source>Schedule</source>
      <translation>Calendrier</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/page.py" />
      <source>LOG</source>
      <translation>JOURNAL</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/page.py" />
      <source>Round {round}</source>
      <translation>Ronde {round}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/page.py" />
      <source>Begun</source>
      <translation>En cours</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/page.py" />
      <source>{points:+} for {name}</source>
      <translation>{points:+} pour {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/routes.py" />
      <source>A game on the board</source>
      <translation>Une partie sur le plateau</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/routes.py" />
      <source>This series' layout is gone. Choose another under Details…</source>
      <translation>Le parcours de ce tournoi a disparu. Choisissez-en un autre dans Détails…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/tally.py" />
      <source>Points with a reason, or a new name (Ctrl+E)</source>
      <translation>Des points avec un motif, ou un nouveau nom (Ctrl+E)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/tally.py" />
      <source>TALLY  ·  A WIN IS {win}, A DRAW {draw}</source>
      <translation>CLASSEMENT  ·  VICTOIRE {win}, NUL {draw}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/tally.py" />
      <source>Wins</source>
      <translation>Victoires</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/tally.py" />
      <source>Draws</source>
      <translation>Nuls</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/tally.py" />
      <source>Each result will be listed here.</source>
      <translation>Chaque résultat s’affichera ici.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Paste a name on each line. Tick who is absent today, or press Space.</source>
      <translation>Collez un nom par ligne. Cochez les absents du jour, ou appuyez sur Espace.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Drag a pupil to another team, or press Shift+← or Shift+→.</source>
      <translation>Glissez un élève vers une autre équipe, ou utilisez Maj+← ou Maj+→.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Use these teams</source>
      <translation>Utiliser ces équipes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Use these names</source>
      <translation>Utiliser ces noms</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>The class and its pupils</source>
      <translation>La classe et ses élèves</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Name it, to keep it</source>
      <translation>Un nom pour la garder</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Class list</source>
      <translation>Liste d’élèves</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Shuffle again</source>
      <translation>Remélanger</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Even out</source>
      <translation>Égaliser</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>{here} here, {absent} absent</source>
      <translation>Présents : {here}, absents : {absent}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>A team has nobody who is here. Even them out, or have fewer teams.</source>
      <translation>Une équipe n’a aucun présent. Égalisez, ou faites moins d’équipes.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>A class list has at most {most} names.</source>
      <translation>Une liste d’élèves a au plus {most} noms.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_picker.py" />
      <source>Brings its pupils. Questions that it has played least recently come first.</source>
      <translation>Reprend ses élèves. Les questions qu’elle a jouées le moins récemment passent d’abord.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_picker.py" />
      <source>7b, for example</source>
      <translation>5e B, par exemple</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_picker.py" />
      <source>{name} has other pupils already. Give this class another name.</source>
      <translation>{name} a déjà d’autres élèves. Donnez un autre nom à cette classe.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/count_buttons.py" />
      <source>{count} {things}</source>
      <translation>{count} {things}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>A title, to save it by</source>
      <translation>Un titre pour l’enregistrer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Of the board and the paper kit. It also decides what 10.000 means.</source>
      <translation>Du plateau et du kit papier. Elle décide aussi du sens de 10.000.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Undo that</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Teams answer on their phones. Any team can stay on paper.</source>
      <translation>Les équipes répondent sur leur téléphone. Chacune peut rester sur papier.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Test a phone…</source>
      <translation>Tester un téléphone…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Save as a copy</source>
      <translation>Créer une copie</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Paper kit…</source>
      <translation>Kit papier…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Play this pack as</source>
      <translation>Jouer ce pack en</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>These are not the pupils that {name} has in your library.</source>
      <translation>Ce ne sont pas les élèves de {name} dans votre bibliothèque.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Bring its pupils</source>
      <translation>Reprendre ses élèves</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>The pupils are those of {name}.</source>
      <translation>Les élèves sont ceux de {name}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>English, with 3,14 for 3.14</source>
      <translation>Anglais, avec 3,14 pour 3.14</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Hand-pick questions</source>
      <translation>Choisir les questions</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>All packs</source>
      <translation>Tous les packs</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Picked questions</source>
      <translation>Questions choisies</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Choices and guesses are each asked in the order of this list.</source>
      <translation>Les QCM et les estimations sont posés chacun dans l’ordre de cette liste.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Add  →</source>
      <translation>Ajouter  →</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Up</source>
      <translation>Monter</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Down</source>
      <translation>Descendre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Use these</source>
      <translation>Valider</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Use the questions that you picked?</source>
      <translation>Utiliser les questions choisies ?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Discard the changes</source>
      <translation>Abandonner les modifications</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Picked: {questions}</source>
      <translation>Sélection : {questions}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/questions.py" />
      <source>Any tag</source>
      <translation>Toute étiquette</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/questions.py" />
      <source>Any difficulty</source>
      <translation>Toute difficulté</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/questions.py" />
      <source>Then the starter packs</source>
      <translation>Puis les packs de base</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/questions.py" />
      <source>They are dealt only when your own questions have run out.</source>
      <translation>Ils ne servent que lorsque vos questions sont épuisées.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/setup/questions.py" />
      <source>{n} hand-picked come first…</source>
      <translation>
        <numerusform>D’abord {n} question choisie…</numerusform>
        <numerusform>D’abord {n} questions choisies…</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/questions.py" />
      <source>Hand-pick questions…</source>
      <translation>Choisir les questions…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>The file holds the title “{title}”, the rules, the board and the questions, with their credits. It never holds past games or results.</source>
      <translation>Le fichier contient le titre « {title} », les règles, le plateau et les questions, avec leurs crédits. Il ne contient jamais de parties jouées ni de résultats.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>Share this session</source>
      <translation>Partager cette séance</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>Include the class and the pupils' names</source>
      <translation>Inclure la classe et les noms des élèves</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>Include the teams' names</source>
      <translation>Inclure les noms des équipes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>Stays on this computer: {names}.</source>
      <translation>Reste sur cet ordinateur : {names}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>Goes into the file: {names}.</source>
      <translation>Va dans le fichier : {names}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>the class {name}</source>
      <translation>la classe {name}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>{n} pupils' names ({names})</source>
      <translation>
        <numerusform>{n} nom d’élève ({names})</numerusform>
        <numerusform>{n} noms d’élèves ({names})</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>“{name}”</source>
      <translation>« {name} »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/team_board.py" />
      <source>{name}, absent</source>
      <translation>{name}, absent(e)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/arrivals.py" />
      <source>Open a question first, and drop the clip on that.</source>
      <translation>Ouvrez d’abord une question, et déposez-y l’extrait.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/arrivals.py" />
      <source>That is a web address. Save the file first, and drop that.</source>
      <translation>C’est une adresse web. Enregistrez d’abord le fichier, puis déposez-le.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/arrivals.py" />
      <source>Your pack stays as it is.</source>
      <translation>Votre pack reste inchangé.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/arrivals.py" />
      <source>The library has all of that already.</source>
      <translation>La bibliothèque contient déjà tout cela.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/arrivals.py" />
      <source>Close the game first, to make a map of {file}.</source>
      <translation>Fermez d’abord la partie pour faire une carte de {file}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/edit_menu.py" />
      <source>&amp;Undo</source>
      <translation>&amp;Annuler</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/edit_menu.py" />
      <source>&amp;Redo</source>
      <translation>&amp;Rétablir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/edit_menu.py" />
      <source>Cu&amp;t</source>
      <translation>Co&amp;uper</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/edit_menu.py" />
      <source>&amp;Copy</source>
      <translation>&amp;Copier</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/edit_menu.py" />
      <source>&amp;Paste</source>
      <translation>C&amp;oller</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/edit_menu.py" />
      <source>Select &amp;all</source>
      <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/edit_menu.py" />
      <source>&amp;Find</source>
      <translation>R&amp;echercher</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/game_routes.py" />
      <source>The game that is running is saved, and can be continued from Home.</source>
      <translation>La partie en cours est enregistrée, et peut être reprise depuis l’Accueil.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/game_routes.py" />
      <source>Start {title}?</source>
      <translation>Lancer {title} ?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/game_routes.py" />
      <source>Start</source>
      <translation>Lancer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/game_routes.py" />
      <source>Its last steps could not be saved ({cause}), and would be lost.</source>
      <translation>Ses dernières étapes n’ont pas pu être enregistrées ({cause}), et seraient perdues.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/game_routes.py" />
      <source>Close the game anyway?</source>
      <translation>Fermer quand même la partie ?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/game_routes.py" />
      <source>Close and lose them</source>
      <translation>Fermer et les perdre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>CONTINUE A GAME</source>
      <translation>REPRENDRE UNE PARTIE</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>The others are under Past games.</source>
      <translation>Les autres sont dans Parties jouées.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Set up {game}</source>
      <translation>Préparer {game}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>PLAY A SESSION</source>
      <translation>LANCER UNE SÉANCE</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Play my questions</source>
      <translation>Jouer avec mes questions</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Play on my country</source>
      <translation>Jouer sur la carte de mon pays</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>From a Word file, a PDF or a spreadsheet…</source>
      <translation>D’un fichier Word, PDF ou tableur…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Write questions</source>
      <translation>Écrire des questions</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Import a file…</source>
      <translation>Importer un fichier…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Make a map</source>
      <translation>Créer une carte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Design an Escape layout</source>
      <translation>Créer un parcours d’Évasion</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Run a club series</source>
      <translation>Organiser un tournoi</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Past games and reports</source>
      <translation>Parties jouées, bilans</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Library</source>
      <translation>Bibliothèque</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>PREPARE</source>
      <translation>PRÉPARER</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>LOOK BACK</source>
      <translation>REVOIR</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>GM Studio</source>
      <translation>GM Studio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Drop a spreadsheet, a Word, Kahoot or Moodle file, or a picture of a map, anywhere on this window.</source>
      <translation>Déposez sur cette fenêtre un tableur, un fichier Word, Kahoot ou Moodle, ou l’image d’une carte.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Continue {title}</source>
      <translation>Reprendre {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>No session is saved. Set up a game, and save it there.</source>
      <translation>Aucune séance enregistrée. Préparez une partie, et enregistrez-la.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>The other sessions are in the Library.</source>
      <translation>Les autres séances sont dans la Bibliothèque.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Play {title}</source>
      <translation>Jouer {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/join_link.py" />
      <source>The running app has not started the game. Its board will show the join code.</source>
      <translation>L’application ouverte n’a pas lancé la partie. Son plateau affichera le code d’accès.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/layout_routes.py" />
      <source>Draw it yourself</source>
      <translation>Dessiner vous-même</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/layout_routes.py" />
      <source>On an open grid, with its finish and starts.</source>
      <translation>Sur une grille vide, avec son arrivée et ses départs.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/layout_routes.py" />
      <source>A layout that someone has shared. You can also drop it here.</source>
      <translation>Un parcours partagé par quelqu’un. Vous pouvez aussi le déposer ici.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Versions…</source>
      <translation>Versions…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Sessions</source>
      <translation>Séances</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Copy</source>
      <translation>Copier</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Classes</source>
      <translation>Classes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Pupils</source>
      <translation>Élèves</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Bin…</source>
      <translation>Corbeille…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Its games stay. It waits in the bin for {days} days.</source>
      <translation>Ses parties restent. Elle attend {days} jours dans la corbeille.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Delete the session “{title}”?</source>
      <translation>Supprimer la séance « {title} » ?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Any country's regions, or a continent's countries.</source>
      <translation>Les régions d’un pays, ou les pays d’un continent.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>A picture, an SVG, GeoJSON, KML or a zipped shapefile. Or drop it here.</source>
      <translation>Une image, un SVG, GeoJSON, KML ou shapefile zippé. Ou déposez-le ici.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Generate an island…</source>
      <translation>Générer une île…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>With 2 to 200 lands.</source>
      <translation>De 2 à 200 territoires.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>On an empty sheet.</source>
      <translation>Sur une feuille vierge.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Use this map</source>
      <translation>Utiliser cette carte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>{title}, {n} lands</source>
      <translation>{title}, {n} territoires</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>A new map</source>
      <translation>Une nouvelle carte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Opening the map…</source>
      <translation>Ouverture de la carte…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Maps and pictures ({patterns})</source>
      <translation>Cartes et images ({patterns})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>All files (*)</source>
      <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>The same number and seed always give the same island.</source>
      <translation>Le même nombre et la même graine donnent toujours la même île.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Generate an island</source>
      <translation>Générer une île</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Generate</source>
      <translation>Générer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Seed</source>
      <translation>Graine</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>My map</source>
      <translation>Ma carte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;File</source>
      <translation>&amp;Fichier</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Edit</source>
      <translation>É&amp;dition</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Go</source>
      <translation>A&amp;ller</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;View</source>
      <translation>Affic&amp;hage</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Help</source>
      <translation>&amp;Aide</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Open or import…</source>
      <translation>&amp;Ouvrir ou importer…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>Open &amp;recent</source>
      <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Back up everything…</source>
      <translation>Tout &amp;sauvegarder…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>Re&amp;store a backup…</source>
      <translation>Res&amp;taurer une sauvegarde…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Quit</source>
      <translation>&amp;Quitter</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>Files that you open will be listed here</source>
      <translation>Les fichiers que vous ouvrez s’afficheront ici</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Home</source>
      <translation>&amp;Accueil</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Questions</source>
      <translation>&amp;Questions</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Maps</source>
      <translation>&amp;Cartes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Escape layouts</source>
      <translation>&amp;Parcours d’Évasion</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>Club &amp;series</source>
      <translation>&amp;Tournois de club</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Past games</source>
      <translation>Parties &amp;jouées</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Library</source>
      <translation>&amp;Bibliothèque</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Bin…</source>
      <translation>C&amp;orbeille…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Light theme</source>
      <translation>&amp;Thème clair</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Reduce motion</source>
      <translation>&amp;Réduire les animations</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Mute</source>
      <translation>&amp;Couper le son</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>L&amp;anguage</source>
      <translation>&amp;Langue</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>As the computer</source>
      <translation>Celle du système</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>The language changes when GM Studio next starts.</source>
      <translation>La langue changera au prochain démarrage de GM Studio.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>Restart now</source>
      <translation>Redémarrer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Manual</source>
      <translation>&amp;Manuel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;About GM Studio</source>
      <translation>À &amp;propos de GM Studio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/opener.py" />
      <source>Open or import</source>
      <translation>Ouvrir ou importer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>This is how you last played it.</source>
      <translation>Voici comment vous l’avez jouée la dernière fois.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>{title}, a copy</source>
      <translation>{title}, copie</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>{title}, copy {number}</source>
      <translation>{title}, copie {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>Set-up</source>
      <translation>Préparation</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>Saved. It is on Home as “{title}”.</source>
      <translation>Enregistrée. Elle est à l’Accueil sous « {title} ».</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>Save the changes to “{title}”?</source>
      <translation>Enregistrer les modifications de « {title} » ?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>Leave without saving</source>
      <translation>Quitter sans enregistrer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>GM Studio session</source>
      <translation>Séance GM Studio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>Writing {file}…</source>
      <translation>Écriture de {file}…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>Saved {file}, with everything that it needs.</source>
      <translation>{file} est enregistré, avec tout le nécessaire.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/shelf_page.py" />
      <source>MAKE A NEW ONE</source>
      <translation>CRÉER</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/shelf_page.py" />
      <source>Games that have begun keep their own copy. It waits in the bin for {days} days.</source>
      <translation>Les parties commencées gardent leur copie. L’élément attend {days} jours dans la corbeille.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/shell/shelf_page.py" />
      <source>The sessions {titles} use it.</source>
      <translation>
        <numerusform>La séance {titles} l’utilise.</numerusform>
        <numerusform>Les séances {titles} l’utilisent.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/version_routes.py" />
      <source>Undone: {step}.</source>
      <translation>Annulé : {step}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/version_routes.py" />
      <source>{title} is brought back.</source>
      <translation>Récupération faite : {title}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/version_routes.py" />
      <source>Bring back {title}</source>
      <translation>Récupérer {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Earlier versions of {title}</source>
      <translation>Versions antérieures de {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Bin</source>
      <translation>Corbeille</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>There is none yet. One is kept for each day of editing, and before each import.</source>
      <translation>Il n’y en a pas encore. Une version est gardée par jour de modification, et avant chaque import.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>The bin is empty. What you delete waits here for {days} days.</source>
      <translation>La corbeille est vide. Ce que vous supprimez y reste {days} jours.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Bring it back</source>
      <translation>Récupérer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Bring it back as a copy</source>
      <translation>Récupérer en copie</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Delete for good…</source>
      <translation>Supprimer définitivement…</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>{n} days left</source>
      <translation>
        <numerusform>Encore {n} jour</numerusform>
        <numerusform>Encore {n} jours</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Deleted {when}</source>
      <translation>Suppression : {when}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>This is the same as what you have now.</source>
      <translation>C’est identique à ce que vous avez.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>If you bring this back, what you have now is kept as an earlier version.</source>
      <translation>Si vous récupérez ceci, ce que vous avez est gardé comme version antérieure.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Its earlier versions go with it. This cannot be undone.</source>
      <translation>Ses versions antérieures sont aussi supprimées. C’est irréversible.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Delete “{title}” for good?</source>
      <translation>Supprimer définitivement « {title} » ?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Deleting…</source>
      <translation>Suppression…</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>{n} questions differ from now.</source>
      <translation>
        <numerusform>{n} question diffère de la version actuelle.</numerusform>
        <numerusform>{n} questions diffèrent de la version actuelle.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>The questions were in another order.</source>
      <translation>Les questions étaient dans un autre ordre.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>{part}: {was}.</source>
      <translation>{part} : {was}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>(none)</source>
      <translation>(rien)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Before that day's editing</source>
      <translation>Avant les modifications du jour</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Before questions were removed</source>
      <translation>Avant le retrait de questions</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Before a file was taken in</source>
      <translation>Avant l’import d’un fichier</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Before an earlier version was brought back</source>
      <translation>Avant la récupération d’une version</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Before an undo</source>
      <translation>Avant une annulation</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Before it was deleted</source>
      <translation>Avant sa suppression</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Before a change</source>
      <translation>Avant une modification</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>If brought back: {changes}</source>
      <translation>En cas de récupération : {changes}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>DIFFERS</source>
      <translation>DIFFÈRE</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>RETURNS</source>
      <translation>REVIENT</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>deleted since</source>
      <translation>supprimée depuis</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>GOES</source>
      <translation>PART</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>added since</source>
      <translation>ajoutée depuis</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>Right answer: {answer}</source>
      <translation>Bonne réponse : {answer}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>{n} rows differ</source>
      <translation>
        <numerusform>{n} rangée diffère</numerusform>
        <numerusform>{n} rangées diffèrent</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>The picked questions differ</source>
      <translation>Les questions choisies diffèrent</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>Differs at: {words}</source>
      <translation>Différence : {words}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>Lands only here: {names}</source>
      <translation>Territoires seulement ici : {names}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>Lands that differ: {names}</source>
      <translation>Territoires différents : {names}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>Borders only here: {names}</source>
      <translation>Frontières seulement ici : {names}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>The background differs</source>
      <translation>Le fond diffère</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>{name}: {value}</source>
      <translation>{name} : {value}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Pictures of the options</source>
      <translation>Images des options</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Picture for the reveal</source>
      <translation>Image de la solution</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>The clip's start</source>
      <translation>Début de l’extrait</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>The clip's end</source>
      <translation>Fin de l’extrait</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Options keep their order</source>
      <translation>Les options gardent leur ordre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Without “{fact}”</source>
      <translation>Sans « {fact} »</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Kind: {kind}</source>
      <translation>Type : {kind}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Class: {name}</source>
      <translation>Classe : {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Board: {title}</source>
      <translation>Plateau : {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Pack: {title}</source>
      <translation>Pack : {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Colours go by the order of the players</source>
      <translation>Les couleurs suivent l’ordre des joueurs</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>{n} picked questions</source>
      <translation>
        <numerusform>{n} question choisie</numerusform>
        <numerusform>{n} questions choisies</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Only: {tags}</source>
      <translation>Seulement : {tags}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>yes</source>
      <translation>oui</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>no</source>
      <translation>non</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>The library has all of this already, unchanged.</source>
      <translation>La bibliothèque contient déjà tout cela, à l’identique.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>Differences</source>
      <translation>Différences</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>CHANGED</source>
      <translation>MODIFIÉ</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>check it</source>
      <translation>à vérifier</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>{n} to settle</source>
      <translation>
        <numerusform>{n} à régler</numerusform>
        <numerusform>{n} à régler</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>Go on</source>
      <translation>Continuer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>This question is not there.</source>
      <translation>Cette question n’y est pas.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>WITH YOURS</source>
      <translation>AVEC LA VÔTRE</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>WITH THE FILE'S</source>
      <translation>AVEC CELLE DU FICHIER</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>WITH BOTH</source>
      <translation>AVEC LES DEUX</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>← keeps yours, → takes the file's</source>
      <translation>← garde la vôtre, → prend celle du fichier</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>Add as a separate pack…</source>
      <translation>Ajouter comme pack à part…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>Settle the rest</source>
      <translation>Régler le reste</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>Keep yours</source>
      <translation>Garder la vôtre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>Take the file's</source>
      <translation>Prendre celle du fichier</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>PACK</source>
      <translation>PACK</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>MAP</source>
      <translation>CARTE</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>LAYOUT</source>
      <translation>PARCOURS</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>SESSION</source>
      <translation>SÉANCE</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>{n} questions of this file could not be read: see Left out. The rest is compared.</source>
      <translation>
        <numerusform>{n} question de ce fichier est illisible : voir Omis. Le reste est comparé.</numerusform>
        <numerusform>{n} questions de ce fichier sont illisibles : voir Omis. Le reste est comparé.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>The library has another version of {titles}.</source>
      <translation>La bibliothèque a une autre version de {titles}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>New to the library: {titles}.</source>
      <translation>Nouveau dans la bibliothèque : {titles}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>This file is the same as your pack.</source>
      <translation>Ce fichier est identique à votre pack.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>This file is newer than your pack, and has all that you have done.</source>
      <translation>Ce fichier est plus récent que votre pack, et contient tout votre travail.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>This file is older than your pack. Nothing is changed or removed.</source>
      <translation>Ce fichier est plus ancien que votre pack. Rien n’est modifié ni retiré.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>This file and your pack have both changed since they parted.</source>
      <translation>Ce fichier et votre pack ont tous deux changé depuis leur séparation.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>This file does not say what it descends from, so it removes nothing, and you are asked where it may be out of date.</source>
      <translation>Ce fichier n’indique pas de quelle version il provient : il ne retire rien, et vous décidez là où il est peut-être dépassé.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>The file's copy of this pack is older, so yours stays as it is.</source>
      <translation>La copie de ce pack dans le fichier est plus ancienne : le vôtre reste inchangé.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>About {title}</source>
      <translation>À propos de {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>SETTLED</source>
      <translation>RÉGLÉ</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>CHOOSE</source>
      <translation>À CHOISIR</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>YOURS</source>
      <translation>LA VÔTRE</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>REMOVED</source>
      <translation>RETIRÉ</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>NEW</source>
      <translation>NOUVEAU</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>You have had the file's version before, and have changed or undone it since.</source>
      <translation>Vous avez déjà eu la version du fichier, et l’avez modifiée ou annulée depuis.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>It is taken whole. What you replace stays among its earlier versions.</source>
      <translation>L’élément est repris en entier. Ce que vous remplacez reste dans ses versions antérieures.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>A colleague had both, and chose the file's. You can still keep yours.</source>
      <translation>Un collègue avait les deux, et a choisi celle du fichier. Vous pouvez encore garder la vôtre.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>You have each changed a part of this question. Check that they fit together.</source>
      <translation>Chacun a modifié une partie de cette question. Vérifiez qu’elles vont ensemble.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Only the file has changed here. You can still keep yours.</source>
      <translation>Ici, seul le fichier a changé. Vous pouvez encore garder la vôtre.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Keep it</source>
      <translation>Garder</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Remove it</source>
      <translation>Retirer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Leave it out</source>
      <translation>Omettre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Add it</source>
      <translation>Ajouter</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Take both changes</source>
      <translation>Prendre les deux changements</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Keep both, as two questions</source>
      <translation>Garder les deux questions</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Yours and the file's differ, and neither is known to be the later.</source>
      <translation>La vôtre et celle du fichier diffèrent, sans qu’on sache laquelle est la plus récente.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Someone deleted it without having seen your version of it.</source>
      <translation>Quelqu’un l’a supprimée sans avoir vu votre version.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>You have deleted it, and someone has changed it since.</source>
      <translation>Vous l’avez supprimée, et quelqu’un l’a modifiée depuis.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>{part}: yours stays.</source>
      <translation>{part} : votre version reste.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>The file does not bring it, and it stays.</source>
      <translation>Le fichier ne la contient pas, et elle reste.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>It stays left out.</source>
      <translation>Elle reste omise.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Not settled yet</source>
      <translation>Pas encore réglé</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Clip</source>
      <translation>Extrait</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Deleted or changed</source>
      <translation>Supprimée ou modifiée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Text and answers</source>
      <translation>Texte et réponses</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Order of the questions</source>
      <translation>Ordre des questions</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/dates.py" />
      <source>today, {time}</source>
      <translation>aujourd’hui, {time}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/dates.py" />
      <source>yesterday, {time}</source>
      <translation>hier, {time}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/file_dialogs.py" />
      <source>Pictures ({patterns})</source>
      <translation>Images ({patterns})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/file_dialogs.py" />
      <source>Save as</source>
      <translation>Enregistrer sous</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/file_dialogs.py" />
      <source>{name} is there already. Choose it in the list to replace it.</source>
      <translation>{name} existe déjà. Choisissez-le dans la liste pour le remplacer.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/log_list.py" />
      <source>Log</source>
      <translation>Journal</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/parts.py" />
      <source>One point less for {name}</source>
      <translation>Un point de moins pour {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/parts.py" />
      <source>One point more for {name}</source>
      <translation>Un point de plus pour {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/preview_sheet.py" />
      <source>OUT</source>
      <translation>OMIS</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/preview_sheet.py" />
      <source>Left out  {count}</source>
      <translation>Omis  {count}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_filters.py" />
      <source>Search the whole library    Ctrl+F</source>
      <translation>Chercher dans la bibliothèque    Ctrl+F</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_filters.py" />
      <source>Any kind</source>
      <translation>Tout type</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_filters.py" />
      <source>Kind</source>
      <translation>Type</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_filters.py" />
      <source>Not yet played</source>
      <translation>Jamais jouées</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_line.py" />
      <source>picture</source>
      <translation>image</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_line.py" />
      <source>Unfinished: {message}</source>
      <translation>Inachevée : {message}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_table.py" />
      <source>No question matches.</source>
      <translation>Aucune question ne correspond.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_table.py" />
      <source>Drop a file of questions on this window, or choose New question.</source>
      <translation>Déposez un fichier de questions sur cette fenêtre, ou choisissez Nouvelle question.</translation>
    </message>
  </context>
  <context>
    <name>bundled</name>
    <message>
      <location filename="../../sample_content/maps/africa.yaml" />
      <source>Africa</source>
      <comment>bundled</comment>
      <translation>Afrique</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/africa.yaml" />
      <source>Natural Earth (public domain), through the world-atlas package by Mike Bostock</source>
      <comment>bundled</comment>
      <translation>Natural Earth (domaine public), par le paquet world-atlas de Mike Bostock</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/africa.yaml" />
      <source>CC0-1.0; the outlines are in the public domain</source>
      <comment>bundled</comment>
      <translation>CC0-1.0 ; les contours sont dans le domaine public</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/asia.yaml" />
      <source>Asia</source>
      <comment>bundled</comment>
      <translation>Asie</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/europe.yaml" />
      <source>Europe</source>
      <comment>bundled</comment>
      <translation>Europe</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/europe.yaml" />
      <source>Natural Earth (public domain), through the world-atlas package</source>
      <comment>bundled</comment>
      <translation>Natural Earth (domaine public), par le paquet world-atlas</translation>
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
      <translation>Île aux Bourdons</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/isle.yaml" />
      <source>Invented for GM Studio</source>
      <comment>bundled</comment>
      <translation>Inventée pour GM Studio</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/south-america.yaml" />
      <source>South America</source>
      <comment>bundled</comment>
      <translation>Amérique du Sud</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/united-states.yaml" />
      <source>United States</source>
      <comment>bundled</comment>
      <translation>États-Unis</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/united-states.yaml" />
      <source>US Census Bureau (public domain), through the us-atlas package by Mike Bostock</source>
      <comment>bundled</comment>
      <translation>US Census Bureau (domaine public), par le paquet us-atlas de Mike Bostock</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/world.yaml" />
      <source>The World</source>
      <comment>bundled</comment>
      <translation>Le monde</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/classic.yaml" />
      <source>Classic</source>
      <comment>bundled</comment>
      <translation>Classique</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/classic.yaml" />
      <source>An open field. A reconstruction, since no picture of the original board is at hand.</source>
      <comment>bundled</comment>
      <translation>Un terrain dégagé. C’est une reconstitution, faute d’image du plateau d’origine.</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/mischief.yaml" />
      <source>Mischief</source>
      <comment>bundled</comment>
      <translation>Malice</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/mischief.yaml" />
      <source>Anyone may shift any obstacle, so no wall or door is safe.</source>
      <comment>bundled</comment>
      <translation>Chacun peut déplacer tout obstacle : aucun mur, aucune porte n’est à l’abri.</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/orchard.yaml" />
      <source>Orchard</source>
      <comment>bundled</comment>
      <translation>Verger</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/orchard.yaml" />
      <source>The trees do half the blocking, and each player has only three obstacles.</source>
      <comment>bundled</comment>
      <translation>Les arbres font la moitié du blocage, et chaque joueur n’a que trois obstacles.</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/streets.yaml" />
      <source>Streets</source>
      <comment>bundled</comment>
      <translation>Rues</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/streets.yaml" />
      <source>No diagonals, so one obstacle stops a runner. Each player has only two.</source>
      <comment>bundled</comment>
      <translation>Sans diagonales, un obstacle suffit à arrêter un coureur. Chaque joueur n’en a que deux.</translation>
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
      <translation>À trois, avec cinq obstacles chacun. Bleu joue en dernier, et a donc le plus de place.</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/well.yaml" />
      <source>The Well</source>
      <comment>bundled</comment>
      <translation>Le puits</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/well.yaml" />
      <source>One finish cell, on which no obstacle may stand. A short scramble.</source>
      <comment>bundled</comment>
      <translation>Une seule case d’arrivée, interdite aux obstacles. Une course brève.</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/escape-classic.yaml" />
      <source>Escape</source>
      <comment>bundled</comment>
      <translation>Évasion</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/escape-classic.yaml" />
      <source>A race for two, on the Classic layout.</source>
      <comment>bundled</comment>
      <translation>Une course à deux, sur le parcours Classique.</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/europe-six.yaml" />
      <source>Europe for six</source>
      <comment>bundled</comment>
      <translation>L’Europe à six</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/europe-six.yaml" />
      <source>Six teams, who all attack at once.</source>
      <comment>bundled</comment>
      <translation>Six équipes, qui attaquent toutes à la fois.</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/europe.yaml" />
      <source>The full game, on 34 lands.</source>
      <comment>bundled</comment>
      <translation>Le jeu complet, sur 34 territoires.</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/isle.yaml" />
      <source>A short game, on 12 lands.</source>
      <comment>bundled</comment>
      <translation>Une partie courte, sur 12 territoires.</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/look-and-listen.yaml" />
      <source>Look and listen</source>
      <comment>bundled</comment>
      <translation>Voir et écouter</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/look-and-listen.yaml" />
      <source>A quiz of thirty questions with formulas, diagrams, sound and video.</source>
      <comment>bundled</comment>
      <translation>Un quiz de trente questions avec formules, schémas, sons et vidéos.</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/quiz-night.yaml" />
      <source>Quiz night</source>
      <comment>bundled</comment>
      <translation>Soirée quiz</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/quiz-night.yaml" />
      <source>Three rounds of five questions, and no board.</source>
      <comment>bundled</comment>
      <translation>Trois manches de cinq questions, sans plateau.</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/whole-class.yaml" />
      <source>Europe for the whole class</source>
      <comment>bundled</comment>
      <translation>L’Europe pour toute la classe</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/whole-class.yaml" />
      <source>Seven teams, and every question is for all of them.</source>
      <comment>bundled</comment>
      <translation>Sept équipes, et chaque question est pour toutes.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/atlas.py" />
      <source>Natural Earth (public domain)</source>
      <comment>bundled</comment>
      <translation>Natural Earth (domaine public)</translation>
    </message>
  </context>
</TS>
