<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- These translations are model-made. No native speaker has checked them. -->
<TS version="2.1" language="es" sourcelanguage="en">
  <context>
    <name>window</name>
    <message>
      <location filename="../../gm_studio/cli/backup.py" />
      <source>Backed up {contents} to {path}.</source>
      <translation>Copia de {contents} guardada en {path}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/cli/restore.py" />
      <source>{path} holds no good backup.</source>
      <translation>{path} no contiene ninguna copia válida.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/cli/restore.py" />
      <source>Restored {path}.</source>
      <translation>Se restauró {path}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/cli/restore.py" />
      <source>A new library is ready.</source>
      <translation>La nueva biblioteca está lista.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/cli/restore.py" />
      <source>“gm-studio restore FILE” brings one of these back.</source>
      <translation>«gm-studio restore FILE» recupera una de estas.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/cli/restore.py" />
      <source>There is no automatic backup.</source>
      <translation>No hay ninguna copia automática.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/clips.py" />
      <source>the clip is larger than the limit of {limit} MB</source>
      <translation>el clip supera el límite de {limit} MB</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/clips.py" />
      <source>this is no MP3, Ogg, WAV or M4A sound, nor an MP4 or WebM video</source>
      <translation>no es un sonido MP3, Ogg, WAV o M4A, ni un video MP4 o WebM</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/clips.py" />
      <source>“{time}” is no time; write it as 12.5 or 1:30</source>
      <translation>«{time}» no es un tiempo; escríbelo como 12.5 o 1:30</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/clips.py" />
      <source>the clip is damaged, or was not copied to its end</source>
      <translation>el clip está dañado o no se copió entero</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/formulas.py" />
      <source>the formula is too large to show</source>
      <translation>la fórmula es demasiado grande para mostrarla</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/formulas.py" />
      <source>the formula is empty</source>
      <translation>la fórmula está vacía</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/formulas.py" />
      <source>a formula has at most {limit} characters</source>
      <translation>una fórmula tiene como máximo {limit} caracteres</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/formulas.py" />
      <source>a formula is at most {limit} levels deep</source>
      <translation>una fórmula tiene como máximo {limit} niveles</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/formulas.py" />
      <source>a formula cannot define commands</source>
      <translation>una fórmula no puede definir comandos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/games/conquest.py" />
      <source>Conquest</source>
      <translation>Conquista</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/games/escape.py" />
      <source>Escape</source>
      <translation>Fuga</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/games/quiz.py" />
      <source>a game has {least} to {limit} teams</source>
      <translation>una partida tiene de {least} a {limit} equipos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/games/quiz.py" />
      <source>a quiz needs a pack, for its first round</source>
      <translation>un concurso necesita un paquete para su primera ronda</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/games/quiz.py" />
      <source>Quiz</source>
      <translation>Concurso</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/base.py" />
      <source>“{text}” is no answer to this question.</source>
      <translation>«{text}» no vale como respuesta a esta pregunta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/choice.py" />
      <source>Choice</source>
      <translation>Opciones</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/choice.py" />
      <source>a question has 2 to 6 options, not {count}</source>
      <translation>una pregunta tiene de 2 a 6 opciones, no {count}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/choice.py" />
      <source>an option is empty</source>
      <translation>hay una opción vacía</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/choice.py" />
      <source>the option “{option}” is there twice</source>
      <translation>la opción «{option}» está repetida</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/choice.py" />
      <source>no option is marked as right</source>
      <translation>ninguna opción está marcada como correcta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/choice.py" />
      <source>This question has only {letters}.</source>
      <translation>Esta pregunta solo tiene {letters}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/choice.py" />
      <source>the answer “{answer}” is not one of the options, nor its letter</source>
      <translation>la respuesta «{answer}» no es una de las opciones ni su letra</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/guess.py" />
      <source>Guess</source>
      <translation>Estimación</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/guess.py" />
      <source>no right answer is given</source>
      <translation>falta la respuesta correcta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/guess.py" />
      <source>a question without options is a guess, but {error}</source>
      <translation>una pregunta sin opciones es una estimación, pero {error}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/number.py" />
      <source>Number</source>
      <translation>Número</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/number.py" />
      <source>a tolerance is not negative</source>
      <translation>la tolerancia no puede ser negativa</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/text.py" />
      <source>Text</source>
      <translation>Texto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/text.py" />
      <source>a worded answer has at most {limit} characters</source>
      <translation>una respuesta de texto tiene como máximo {limit} caracteres</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/text.py" />
      <source>An answer has at most {limit} characters.</source>
      <translation>Una respuesta tiene como máximo {limit} caracteres.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/land_names.py" />
      <source>Land {number}</source>
      <translation>Territorio {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>Yellow</source>
      <translation>Amarillo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>Purple</source>
      <translation>Morado</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>Blue</source>
      <translation>Azul</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>a grid is from {least} to {most}, not {size}</source>
      <translation>una cuadrícula mide de {least} a {most}, no {size}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>this row has {count} cells, and the first has {width}</source>
      <translation>esta fila tiene {count} casillas, y la primera, {width}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>“{sign}” is none of {choices}</source>
      <translation>«{sign}» no está entre {choices}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>this is a second start “{sign}”</source>
      <translation>la salida «{sign}» está repetida</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>{colour} has no start “{sign}”</source>
      <translation>{colour} no tiene salida «{sign}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>there is no finish “{finish}”</source>
      <translation>no hay meta «{finish}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout.py" />
      <source>{colour} cannot reach the finish</source>
      <translation>{colour} no puede llegar a la meta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout_checks.py" />
      <source>unequal distances: {each}</source>
      <translation>distancias desiguales: {each}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/content/layout_checks.py" />
      <source>{n} obstacles can seal row {row}</source>
      <translation>
        <numerusform>{n} obstáculo puede cerrar la fila {row}</numerusform>
        <numerusform>{n} obstáculos pueden cerrar la fila {row}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/content/layout_checks.py" />
      <source>{n} obstacles can seal any of the rows {low} to {high}</source>
      <translation>
        <numerusform>{n} obstáculo puede cerrar cualquier fila de la {low} a la {high}</numerusform>
        <numerusform>{n} obstáculos pueden cerrar cualquier fila de la {low} a la {high}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/content/layout_checks.py" />
      <source>{n} obstacles can seal the finish at {cells}</source>
      <translation>
        <numerusform>{n} obstáculo puede cerrar la meta en {cells}</numerusform>
        <numerusform>{n} obstáculos pueden cerrar la meta en {cells}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/content/layout_checks.py" />
      <source>{n} obstacles can seal the corridor at {cells}</source>
      <translation>
        <numerusform>{n} obstáculo puede cerrar el pasillo en {cells}</numerusform>
        <numerusform>{n} obstáculos pueden cerrar el pasillo en {cells}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/layout_edits.py" />
      <source>My layout</source>
      <translation>Mi circuito</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>a map needs two lands or more</source>
      <translation>un mapa necesita al menos dos territorios</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>two lands are named “{name}”</source>
      <translation>dos territorios se llaman «{name}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>a land has no name</source>
      <translation>hay un territorio sin nombre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>“{name}” has no outline</source>
      <translation>«{name}» no tiene contorno</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>the centre of “{name}” is off the map</source>
      <translation>el centro de «{name}» está fuera del mapa</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>the label of “{name}” is off the map</source>
      <translation>el rótulo de «{name}» está fuera del mapa</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>an inset's box is off the map</source>
      <translation>el marco de un recuadro está fuera del mapa</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>there is no land named “{name}”</source>
      <translation>ningún territorio se llama «{name}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>“{name}” cannot border itself</source>
      <translation>«{name}» no puede limitar consigo mismo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>a link's line is two points, each [x, y]</source>
      <translation>la línea de un enlace son dos puntos, cada uno [x, y]</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>the border of “{one}” and “{other}” is both added and removed</source>
      <translation>la frontera entre «{one}» y «{other}» se añade y se quita a la vez</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/map.py" />
      <source>a ring is three or more points, written as “x,y x,y x,y”</source>
      <translation>un anillo son tres o más puntos, escritos como «x,y x,y x,y»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/numbers.py" />
      <source>a number has at most {limit} digits</source>
      <translation>un número tiene como máximo {limit} cifras</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/numbers.py" />
      <source>“{text}” is not a number</source>
      <translation>«{text}» no es un número</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/numbers.py" />
      <source>“{answer}” can be read two ways: write {whole} or {decimal}</source>
      <translation>«{answer}» tiene dos lecturas: escribe {whole} o {decimal}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>answer “{was}” → “{now}”</source>
      <translation>respuesta «{was}» → «{now}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>text, was “{text}”</source>
      <translation>texto, antes «{text}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>kind “{was}” → “{now}”</source>
      <translation>tipo «{was}» → «{now}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>options keep their order</source>
      <translation>las opciones mantienen su orden</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>options are shuffled</source>
      <translation>las opciones se barajan</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>a new picture</source>
      <translation>imagen nueva</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>no picture</source>
      <translation>sin imagen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>new pictures for the options</source>
      <translation>imágenes nuevas en las opciones</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>no pictures for the options</source>
      <translation>sin imágenes en las opciones</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>a new picture for the reveal</source>
      <translation>imagen nueva en la solución</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>no picture for the reveal</source>
      <translation>sin imagen en la solución</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>a new sound</source>
      <translation>sonido nuevo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>no sound</source>
      <translation>sin sonido</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>a new video</source>
      <translation>video nuevo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>no video</source>
      <translation>sin video</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>options</source>
      <translation>opciones</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>unit</source>
      <translation>unidad</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>accepted spellings</source>
      <translation>grafías aceptadas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>tolerance</source>
      <translation>tolerancia</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>seconds</source>
      <translation>segundos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>the clip's start</source>
      <translation>inicio del clip</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>the clip's end</source>
      <translation>fin del clip</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>note</source>
      <translation>nota</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>tags</source>
      <translation>etiquetas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>difficulty</source>
      <translation>dificultad</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>source</source>
      <translation>fuente</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>{part} “{now}” added</source>
      <translation>{part}: se añade «{now}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>{part} “{was}” removed</source>
      <translation>{part}: se quita «{was}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pack_update.py" />
      <source>{part} in another order</source>
      <translation>{part} en otro orden</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pictures.py" />
      <source>the picture is larger than the limit of {limit} MB</source>
      <translation>la imagen supera el límite de {limit} MB</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pictures.py" />
      <source>the picture has more than {limit} million pixels</source>
      <translation>la imagen tiene más de {limit} millones de píxeles</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/pictures.py" />
      <source>this is no PNG, JPEG, GIF, WebP or BMP picture</source>
      <translation>no es una imagen PNG, JPEG, GIF, WebP o BMP</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/quantities.py" />
      <source>“{text}” divides by zero</source>
      <translation>«{text}» divide entre cero</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>the question has no text</source>
      <translation>la pregunta no tiene texto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>a question's own time is 1 to {limit} seconds</source>
      <translation>el tiempo propio de una pregunta es de 1 a {limit} segundos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>there must be one picture for each option, or “""” in its place</source>
      <translation>debe haber una imagen por opción, o «""» en su lugar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>a question has a sound or a video, not both</source>
      <translation>una pregunta lleva un sonido o un video, no ambos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>a clip's start and end lie within its first 24 hours</source>
      <translation>el inicio y el fin de un clip deben estar en sus primeras 24 horas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>the clip must end after it starts</source>
      <translation>el clip debe terminar después de empezar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>the kind is {kinds}, not “{kind}”</source>
      <translation>el tipo es {kinds}, no «{kind}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>a question of the kind “{kind}” has no options</source>
      <translation>una pregunta de tipo «{kind}» no lleva opciones</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question.py" />
      <source>a question of the kind “{kind}” needs options</source>
      <translation>una pregunta de tipo «{kind}» necesita opciones</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>the same question is there with another answer, {answer}</source>
      <translation>la misma pregunta ya está con otra respuesta, {answer}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>this is the same as an earlier question, {text}</source>
      <translation>es igual a una pregunta anterior, {text}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>this is nearly the same as an earlier question, {text}</source>
      <translation>es casi igual a una pregunta anterior, {text}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>the formula {formula} is shown as typed: {why}</source>
      <translation>la fórmula {formula} se muestra tal como se escribió: {why}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>a formula is shown as typed, because it has no {end} at its end</source>
      <translation>una fórmula se muestra tal como se escribió, porque no termina en {end}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>the question is too long for the board: {count} characters, where {limit} read well</source>
      <translation>la pregunta es demasiado larga para el tablero: {count} caracteres, y se leen bien {limit}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>the option {option} is too long for the board: {count} characters, where {limit} read well</source>
      <translation>la opción {option} es demasiado larga para el tablero: {count} caracteres, y se leen bien {limit}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>the options {one} and {other} differ only in letter case or spaces</source>
      <translation>las opciones {one} y {other} solo difieren en mayúsculas o espacios</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/question_checks.py" />
      <source>the question gives away its answer, {answer}</source>
      <translation>la pregunta delata su respuesta, {answer}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/series.py" />
      <source>This series takes {seats} to {limit} names, not {count}.</source>
      <translation>Esta liga admite de {seats} a {limit} nombres, no {count}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/series.py" />
      <source>A player needs a name.</source>
      <translation>Cada jugador necesita un nombre.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/series.py" />
      <source>“{name}…” is longer than {limit} characters.</source>
      <translation>«{name}…» tiene más de {limit} caracteres.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/series.py" />
      <source>Two players are named “{name}”. Add an initial to tell them apart.</source>
      <translation>Dos jugadores se llaman «{name}». Añade una inicial para distinguirlos.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>there is no game “{game}”</source>
      <translation>no existe el juego «{game}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>a team needs a name</source>
      <translation>cada equipo necesita un nombre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>a team's name has at most {limit} characters</source>
      <translation>el nombre de un equipo tiene como máximo {limit} caracteres</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>two teams are named “{name}”</source>
      <translation>dos equipos se llaman «{name}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>a symbol is one of: {symbols}</source>
      <translation>el símbolo es uno de estos: {symbols}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>two teams have the symbol “{symbol}”</source>
      <translation>dos equipos tienen el símbolo «{symbol}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>the map has too few lands for {count} castles</source>
      <translation>el mapa tiene pocos territorios para {count} castillos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>the map has no land named “{castle}”</source>
      <translation>el mapa no tiene ningún territorio «{castle}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>two teams have the castle “{land}”</source>
      <translation>dos equipos tienen el castillo «{land}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>Escape has 2 or 3 players</source>
      <translation>Fuga es para 2 o 3 jugadores</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/session.py" />
      <source>on this layout, {message}</source>
      <translation>en este circuito, {message}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/words.py" />
      <source>{others} or {last}</source>
      <translation>{others} o {last}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/division.py" />
      <source>Only a free land can be taken, and {land} is held.</source>
      <translation>Solo se puede ocupar un territorio libre, y {land} tiene dueño.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/division.py" />
      <source>A team that borders a free land must take one of those, and {land} is not one.</source>
      <translation>Un equipo que limita con territorios libres debe ocupar uno de ellos, y {land} no lo es.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/expansion.py" />
      <source>Only a free land can be claimed, and {land} is held.</source>
      <translation>Solo se puede reclamar un territorio libre, y {land} tiene dueño.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/expansion.py" />
      <source>Two teams cannot claim the same land in one turn, and {land} is claimed.</source>
      <translation>Dos equipos no pueden reclamar el mismo territorio en un turno, y ya se reclamó {land}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/expansion.py" />
      <source>A claim must border the team's own lands, and {land} does not.</source>
      <translation>Solo se puede reclamar un territorio vecino, y {land} no lo es.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/record.py" />
      <source>two lands are named “{land}”</source>
      <translation>dos territorios se llaman «{land}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/record.py" />
      <source>there is no land named “{castle}”</source>
      <translation>ningún territorio se llama «{castle}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/record.py" />
      <source>two teams have the same name</source>
      <translation>dos equipos tienen el mismo nombre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/record.py" />
      <source>two teams have the same castle</source>
      <translation>dos equipos tienen el mismo castillo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The game is over.</source>
      <translation>La partida ha terminado.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>A team that has won a land must take one: it cannot pass.</source>
      <translation>Un equipo que gana un territorio debe ocupar uno: no puede pasar.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>A castle cannot be handed over, and {land} is one.</source>
      <translation>No se puede entregar un castillo, y {land} lo es.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>A land under claim or attack cannot be handed over, and {land} is.</source>
      <translation>No se puede entregar un territorio reclamado o atacado, como {land}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>A team that is out cannot hold land.</source>
      <translation>Un equipo eliminado no puede tener territorios.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>A play-off is only for the tied winners of a game that is over.</source>
      <translation>El desempate es solo para los ganadores empatados de una partida terminada.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>Teams act in order: it is the turn of {next}, not {team}.</source>
      <translation>Los equipos juegan por orden: le toca a {next}, no a {team}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The map has no land named “{land}”.</source>
      <translation>El mapa no tiene ningún territorio «{land}».</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The game has no team named “{team}”.</source>
      <translation>La partida no tiene ningún equipo «{team}».</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The game is waiting for a claim.</source>
      <translation>La partida espera una reclamación.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The game is waiting for a team to take a land.</source>
      <translation>La partida espera a que un equipo ocupe un territorio.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The game is waiting for an attack.</source>
      <translation>La partida espera un ataque.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The game is waiting for the answers to a choice question.</source>
      <translation>La partida espera las respuestas a una pregunta con opciones.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/referee.py" />
      <source>The game is waiting for the answers to a guess.</source>
      <translation>La partida espera las respuestas a una estimación.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/war.py" />
      <source>A free land cannot be attacked, and {land} is free.</source>
      <translation>No se puede atacar un territorio libre, como {land}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/war.py" />
      <source>Only an enemy land can be attacked, and {land} is the team's own.</source>
      <translation>Solo se puede atacar un territorio rival, y {land} es del propio equipo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/war.py" />
      <source>Castles are safe in this game, and {land} is one.</source>
      <translation>En esta partida los castillos están a salvo, y {land} es uno.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/war.py" />
      <source>Attacks must be on different lands, and {land} is under attack.</source>
      <translation>Los ataques deben ir a territorios distintos, y ya hay uno contra {land}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/war.py" />
      <source>An attack must border the team's own lands, and {land} does not.</source>
      <translation>Solo se puede atacar un territorio vecino, y {land} no lo es.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/withdrawal.py" />
      <source>A team that is out cannot be withdrawn.</source>
      <translation>No se puede retirar a un equipo eliminado.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/withdrawal.py" />
      <source>That team is withdrawn already.</source>
      <translation>Ese equipo ya está retirado.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/withdrawal.py" />
      <source>The last team in the game cannot be withdrawn.</source>
      <translation>No se puede retirar al último equipo en juego.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/withdrawal.py" />
      <source>A team that is out cannot rejoin.</source>
      <translation>Un equipo eliminado no puede volver.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/conquest/withdrawal.py" />
      <source>Only a withdrawn team can rejoin.</source>
      <translation>Solo puede volver un equipo retirado.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/playtest.py" />
      <source>A playtest needs at least one game.</source>
      <translation>Una simulación necesita al menos una partida.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/playtest.py" />
      <source>This layout cannot be played: {message}.</source>
      <translation>No se puede jugar en este circuito: {message}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/record.py" />
      <source>This is no action of Escape. “do” is step, swap, place, shift, pass, draw or quiz; “to” and “from” are cells such as d4; and “right” is true or false.</source>
      <translation>No es una acción de Fuga. «do» es step, swap, place, shift, pass, draw o quiz; «to» y «from» son casillas como d4; y «right» es true o false.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/record.py" />
      <source>A quiz needs “right”: true or false.</source>
      <translation>Una acción quiz necesita «right»: true o false.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/record.py" />
      <source>The board has no cell “{name}”.</source>
      <translation>El tablero no tiene la casilla «{name}».</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/record.py" />
      <source>“{key}” is missing.</source>
      <translation>Falta «{key}».</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>No question is being asked.</source>
      <translation>No hay ninguna pregunta en curso.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>The character moves first: a step or a swap.</source>
      <translation>Primero se mueve el peón: un paso o un intercambio.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>Yellow's first turn has a second step, and no obstacle.</source>
      <translation>El primer turno de Amarillo tiene un segundo paso, y ningún obstáculo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>The character has moved: place, shift or pass.</source>
      <translation>El peón ya se movió: pon un obstáculo, mueve uno o pasa.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>The question comes first.</source>
      <translation>Primero va la pregunta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>There is no obstacle left in the supply: shift one, or pass.</source>
      <translation>No quedan obstáculos en la mano: mueve uno o pasa.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>There is no obstacle on {cell} to shift.</source>
      <translation>En {cell} no hay ningún obstáculo que mover.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>You may shift only your own obstacles.</source>
      <translation>Solo puedes mover tus propios obstáculos.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>You must step or swap. Only a player with no step may pass.</source>
      <translation>Debes dar un paso o intercambiar. Solo pasa quien no puede moverse.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>Nothing enters a wall, and {name} is one.</source>
      <translation>Nada entra en un muro, y {name} lo es.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>Tokens never share a cell, and {name} holds an obstacle.</source>
      <translation>Las fichas no comparten casilla, y en {name} hay un obstáculo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>Tokens never share a cell, and {name} holds a character.</source>
      <translation>Las fichas no comparten casilla, y en {name} hay un peón.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>A character moves one cell: {name} is out of reach.</source>
      <translation>El peón se mueve una casilla: {name} queda fuera de su alcance.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>A character moves one cell, and not diagonally: {name} is out of reach.</source>
      <translation>El peón se mueve una casilla, y no en diagonal: {name} queda fuera de su alcance.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>You may swap only with an obstacle of your own colour.</source>
      <translation>Solo puedes intercambiarte con un obstáculo de tu color.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>In this game no obstacle may be put on the finish.</source>
      <translation>En esta partida no se pueden poner obstáculos en la meta.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/engines/escape/referee.py" />
      <source>A row holds at most {n} obstacles, and row {row} is full.</source>
      <translation>
        <numerusform>En una fila cabe como máximo {n} obstáculo, y la fila {row} está llena.</numerusform>
        <numerusform>En una fila caben como máximo {n} obstáculos, y la fila {row} está llena.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/quiz/record.py" />
      <source>a round has at least one question</source>
      <translation>una ronda tiene al menos una pregunta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/quiz/referee.py" />
      <source>There is no team “{team}”.</source>
      <translation>No existe el equipo «{team}».</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/records.py" />
      <source>This is no action of {game}: {error}.</source>
      <translation>No es una acción de {game}: {error}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/scoring.py" />
      <source>A question needs a right answer.</source>
      <translation>La pregunta necesita una respuesta correcta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/scoring.py" />
      <source>A guess is a decimal number: {error}.</source>
      <translation>Una estimación es un número decimal: {error}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/scoring.py" />
      <source>An answer is one letter, not “{text}”.</source>
      <translation>La respuesta es una letra, no «{text}».</translation>
    </message>
    <message>
      <location filename="../../gm_studio/engines/scoring.py" />
      <source>Only the teams that were asked may answer, and “{team}” was not.</source>
      <translation>Solo responden los equipos a los que se preguntó, y «{team}» no es uno de ellos.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>it holds more than the limit of {limit:,} files</source>
      <translation>supera el límite de {limit:,} archivos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>it is damaged, or was not copied to its end</source>
      <translation>está dañado o no se copió entero</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>it unpacks to more than the limit of {limit} MB</source>
      <translation>descomprimido supera el límite de {limit} MB</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>it holds no “{name}”</source>
      <translation>no contiene «{name}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>“{name}” is larger than the limit of {limit} MB</source>
      <translation>«{name}» supera el límite de {limit} MB</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>it is protected by a password; save it without one</source>
      <translation>está protegido con contraseña; guárdalo sin ella</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>it is packed in an unusual way; zip it again as an ordinary zip</source>
      <translation>está comprimido de forma poco habitual; comprímelo como un zip normal</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/archive.py" />
      <source>it is damaged: “{filename}” cannot be unpacked</source>
      <translation>está dañado: no se puede extraer «{filename}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>and {count} more problems</source>
      <translation>y {count} problemas más</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>{key}: expected text</source>
      <translation>{key}: se esperaba texto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>this is no {kind}: it should be keys with values</source>
      <translation>no es un archivo de tipo {kind}: debe tener claves con valores</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>the format is “{found}”, not “gm-studio/{kind}”</source>
      <translation>el formato es «{found}», no «gm-studio/{kind}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>the format's version is a whole number, not “{version}”</source>
      <translation>la versión del formato es un número entero, no «{version}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>this {kind} is from a newer version of GM Studio</source>
      <translation>este archivo ({kind}) es de una versión más reciente de GM Studio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>“{key}” is missing</source>
      <translation>falta «{key}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>expected {wanted}</source>
      <translation>se esperaba {wanted}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>expected {wanted}, got {found}</source>
      <translation>se esperaba {wanted}, pero hay {found}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>keys with values</source>
      <translation>claves con valores</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>a list</source>
      <translation>una lista</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>text</source>
      <translation>texto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>a whole number</source>
      <translation>un número entero</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>a number</source>
      <translation>un número</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>true or false</source>
      <translation>true o false</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>nothing</source>
      <translation>un valor vacío</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>there is no key “{key}” here; did you mean “{near}”?</source>
      <translation>aquí no existe la clave «{key}»; ¿querías decir «{near}»?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/document.py" />
      <source>there is no key “{key}” here; use {keys}</source>
      <translation>aquí no existe la clave «{key}»; usa {keys}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>it is read-only</source>
      <translation>es de solo lectura</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>it seems to be open in another program. Close it there, and try again.</source>
      <translation>parece estar abierto en otro programa. Ciérralo allí y vuelve a intentarlo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>No such file or directory</source>
      <translation>No existe el archivo o la carpeta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>Permission denied</source>
      <translation>Permiso denegado</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>Is a directory</source>
      <translation>Es una carpeta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>No space left on device</source>
      <translation>El disco está lleno</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>Read-only file system</source>
      <translation>El disco es de solo lectura</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>{path}: cannot be read: {cause}</source>
      <translation>{path}: no se puede leer: {cause}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>{path}: is larger than the limit of {limit} MB</source>
      <translation>{path}: supera el límite de {limit} MB</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>{path}:{line}: this is not UTF-8 text; save it as UTF-8</source>
      <translation>{path}:{line}: no es texto UTF-8; guárdalo como UTF-8</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/files.py" />
      <source>{path}: cannot be written: {cause}</source>
      <translation>{path}: no se puede escribir: {cause}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/games/conquest.py" />
      <source>the library has no map “{map}”</source>
      <translation>la biblioteca no tiene el mapa «{map}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/games/escape.py" />
      <source>the library has no layout “{layout}”</source>
      <translation>la biblioteca no tiene el circuito «{layout}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/games/escape.py" />
      <source>a game with a quiz_gate needs “packs”</source>
      <translation>una partida con quiz_gate necesita «packs»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/games/quiz.py" />
      <source>questions: expected “all”, or 1 to {limit}</source>
      <translation>questions: se esperaba «all», o de 1 a {limit}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/layout_file.py" />
      <source>column {number} of the grid: {message}</source>
      <translation>columna {number} de la cuadrícula: {message}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/map_file.py" />
      <source>picture: expected the picture itself, in base64; is it cut short?</source>
      <translation>picture: se esperaba la propia imagen, en base64; ¿está incompleta?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/atlas.py" />
      <source>The atlas lacks {name}; install GM Studio again.</source>
      <translation>Al atlas le falta {name}; vuelve a instalar GM Studio.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/building.py" />
      <source>{title}: none of its areas is chosen as a land</source>
      <translation>{title}: no se eligió ninguna de sus áreas como territorio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/building.py" />
      <source>{title}: it has {count:,} lands, over the limit of {limit:,}; choose some of them</source>
      <translation>{title}: tiene {count:,} territorios, y el límite es {limit:,}; elige algunos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/features.py" />
      <source>it has too few points</source>
      <translation>tiene muy pocos puntos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/features.py" />
      <source>its coordinates are damaged</source>
      <translation>sus coordenadas están dañadas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/features.py" />
      <source>it has more than the limit of {limit:,} points</source>
      <translation>supera el límite de {limit:,} puntos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/features.py" />
      <source>it has more than the limit of {limit:,} shapes</source>
      <translation>supera el límite de {limit:,} formas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/features.py" />
      <source>this TopoJSON file has no list of arcs</source>
      <translation>este archivo TopoJSON no tiene lista de arcos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/features.py" />
      <source>the transform of this TopoJSON file is damaged</source>
      <translation>la transformación de este archivo TopoJSON está dañada</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/kml.py" />
      <source>it only links to a map elsewhere, which is not fetched; export the map itself</source>
      <translation>solo enlaza a un mapa externo, que no se descarga; exporta el propio mapa</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/kml.py" />
      <source>Whole file</source>
      <translation>Todo el archivo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/kml.py" />
      <source>it is a link, which is not followed</source>
      <translation>es un enlace, y no se sigue</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/layers.py" />
      <source>one of {count} more</source>
      <translation>una de otras {count}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/layers.py" />
      <source>there is no layer “{wanted}”</source>
      <translation>no existe la capa «{wanted}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/layers.py" />
      <source>the file has no layers</source>
      <translation>el archivo no tiene capas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/layers.py" />
      <source>there is no field “{wanted}”</source>
      <translation>no existe el campo «{wanted}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/layers.py" />
      <source>the file has no fields</source>
      <translation>el archivo no tiene campos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/layers.py" />
      <source>choose {choices}</source>
      <translation>elige {choices}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/nodes.py" />
      <source>this is not laid out as GeoJSON or TopoJSON: {error}</source>
      <translation>no tiene la estructura de GeoJSON ni de TopoJSON: {error}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/nodes.py" />
      <source>the file ends too early; it may be only partly copied</source>
      <translation>el archivo termina antes de tiempo; quizá no se copió entero</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/nodes.py" />
      <source>the JSON is damaged at line {line}, column {column}</source>
      <translation>el JSON está dañado en la línea {line}, columna {column}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/nodes.py" />
      <source>it is nested more deeply than the limit of {limit} levels</source>
      <translation>supera el límite de {limit} niveles de anidación</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/regions.py" />
      <source>none of its areas can be used ({name}: {fault})</source>
      <translation>no se puede usar ninguna de sus áreas ({name}: {fault})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/regions.py" />
      <source>it only repeats other lands</source>
      <translation>solo repite otros territorios</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/regions.py" />
      <source>shape {number}</source>
      <translation>forma {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/regions.py" />
      <source>it has points that are not on the globe</source>
      <translation>tiene puntos fuera del globo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/regions.py" />
      <source>its outline encloses nothing</source>
      <translation>su contorno no encierra nada</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/regions.py" />
      <source>it has no areas to make lands of; points and lines will not do</source>
      <translation>no tiene áreas con las que crear territorios; los puntos y las líneas no sirven</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/shapefiles.py" />
      <source>“{name}” is damaged</source>
      <translation>«{name}» está dañado</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/shapefiles.py" />
      <source>Shapefile</source>
      <translation>Shapefile</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/shapefiles.py" />
      <source>it has no areas</source>
      <translation>no tiene áreas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/shapefiles.py" />
      <source>it is missing, so the lands have no names</source>
      <translation>falta, así que los territorios no tienen nombre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/shapefiles.py" />
      <source>it is damaged or belongs to another map, so the lands have no names</source>
      <translation>está dañado o es de otro mapa, así que los territorios no tienen nombre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/shapefiles.py" />
      <source>its encoding was guessed as {guess}; check the names</source>
      <translation>se supuso la codificación {guess}; revisa los nombres</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/geo/shapefiles.py" />
      <source>it cannot be applied, so the coordinates are taken as they are</source>
      <translation>no se puede aplicar, así que las coordenadas se toman tal cual</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/__init__.py" />
      <source>no closed areas were found in the picture: each land needs an unbroken outline or a colour of its own</source>
      <translation>no se hallaron áreas cerradas en la imagen: cada territorio necesita un contorno continuo o un color propio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/__init__.py" />
      <source>Picture</source>
      <translation>Imagen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/__init__.py" />
      <source>too small for a land</source>
      <translation>muy pequeña para ser un territorio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/__init__.py" />
      <source>taken for a legend</source>
      <translation>se tomó por una leyenda</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/opening.py" />
      <source>the picture is {width} × {height} pixels, and each side must be from {least} to {limit:,}</source>
      <translation>la imagen mide {width} × {height} píxeles, y cada lado debe medir de {least} a {limit:,}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/opening.py" />
      <source>the picture is damaged or cut short</source>
      <translation>la imagen está dañada o incompleta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/patches.py" />
      <source>the picture is blank</source>
      <translation>la imagen está en blanco</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/picture/patches.py" />
      <source>the picture looks like a photo or a shaded map: lands can be found only in an outline map or one in flat colours</source>
      <translation>la imagen parece una foto o un mapa con sombreado: solo se detectan territorios en mapas de contornos o de colores lisos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/reading.py" />
      <source>points and lines make no lands</source>
      <translation>los puntos y las líneas no forman territorios</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/formats/maps/reading.py" />
      <source>{n} shapes</source>
      <translation>
        <numerusform>{n} forma</numerusform>
        <numerusform>{n} formas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/recognise.py" />
      <source>is larger than the limit of {limit} MB</source>
      <translation>supera el límite de {limit} MB</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/recognise.py" />
      <source>this is only one part of a shapefile; zip the .shp together with the .dbf, .shx, .prj and .cpg beside it, and open the zip</source>
      <translation>es solo una parte de un shapefile; comprime el .shp con los .dbf, .shx, .prj y .cpg que lo acompañan, y abre el zip</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/recognise.py" />
      <source>this zip holds no shapefile (.shp) and no KML</source>
      <translation>este zip no contiene ningún shapefile (.shp) ni KML</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/recognise.py" />
      <source>this is not a map in GeoJSON, TopoJSON, KML, KMZ, SVG, PNG or JPEG, nor a shapefile</source>
      <translation>no es un mapa GeoJSON, TopoJSON, KML, KMZ, SVG, PNG o JPEG, ni un shapefile</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/recognise.py" />
      <source>its KML unpacks to more than the limit of {limit} MB</source>
      <translation>su KML descomprimido supera el límite de {limit} MB</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>its shapes are too tangled to be told apart</source>
      <translation>sus formas están demasiado enredadas para distinguirlas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>a shape with no name</source>
      <translation>una forma sin nombre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>it cannot be repaired</source>
      <translation>no se puede reparar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>SVG drawing</source>
      <translation>Dibujo SVG</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>none of its shapes can be used ({name}: {fault})</source>
      <translation>no se puede usar ninguna de sus formas ({name}: {fault})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>it only holds a picture; open the picture itself, as PNG or JPEG</source>
      <translation>solo contiene una imagen; abre la propia imagen, como PNG o JPEG</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>it has no areas, only lines or text</source>
      <translation>no tiene áreas, solo líneas o texto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>Whole drawing</source>
      <translation>Todo el dibujo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>Group {number}</source>
      <translation>Grupo {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>it lies off the page</source>
      <translation>queda fuera de la página</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/__init__.py" />
      <source>text on the map</source>
      <translation>texto del mapa</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/document.py" />
      <source>it is XML, but not an SVG drawing</source>
      <translation>es XML, pero no un dibujo SVG</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/document.py" />
      <source>it is compressed, and damaged</source>
      <translation>está comprimido y dañado</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/document.py" />
      <source>the drawing is larger than {limit} MB</source>
      <translation>el dibujo supera los {limit} MB</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/drawing.py" />
      <source>its numbers make no shape</source>
      <translation>sus números no dan ninguna forma</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/drawing.py" />
      <source>&lt;{tag}&gt;, element {element}</source>
      <translation>&lt;{tag}&gt;, elemento {element}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/drawing.py" />
      <source>it encloses no area</source>
      <translation>no encierra ningún área</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/drawing.py" />
      <source>it has more than {limit:,} shapes</source>
      <translation>tiene más de {limit:,} formas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/drawing.py" />
      <source>its coordinates are out of range</source>
      <translation>sus coordenadas están fuera de rango</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/drawing.py" />
      <source>its transform cannot be read</source>
      <translation>no se puede leer su transformación</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/expansion.py" />
      <source>its copies of copies (“use”) make too large a drawing</source>
      <translation>sus copias de copias («use») dan un dibujo demasiado grande</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/expansion.py" />
      <source>its copies (“use”) are nested more than {limit} levels deep</source>
      <translation>sus copias («use») tienen más de {limit} niveles de anidación</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/expansion.py" />
      <source>it has more than {limit:,} points</source>
      <translation>tiene más de {limit:,} puntos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/filling.py" />
      <source>its outline is too tangled</source>
      <translation>su contorno está demasiado enredado</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/overlaps.py" />
      <source>over {limit:,} pairs of its shapes lie on one another</source>
      <translation>más de {limit:,} pares de sus formas se superponen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/overlaps.py" />
      <source>other lands are painted over it</source>
      <translation>hay otros territorios pintados encima</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>taken for a line</source>
      <translation>se tomó por una línea</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>hidden in the drawing</source>
      <translation>oculta en el dibujo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>taken for a marker</source>
      <translation>se tomó por un marcador</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>named like decoration</source>
      <translation>con nombre de adorno</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>a copy of another shape</source>
      <translation>copia de otra forma</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>taken for a background</source>
      <translation>se tomó por un fondo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>named like scenery</source>
      <translation>con nombre de decorado</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>shown a second time</source>
      <translation>aparece por segunda vez</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>nameless among named lands</source>
      <translation>sin nombre entre territorios con nombre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>taken for water</source>
      <translation>se tomó por agua</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/roles.py" />
      <source>cut off by the page's edge</source>
      <translation>cortada por el borde de la página</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/svg/styles.py" />
      <source>its style sheet has too many rules for so many shapes</source>
      <translation>su hoja de estilos tiene demasiadas reglas para tantas formas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/xml_tree.py" />
      <source>its XML entity “{name}” refers to something that is not read</source>
      <translation>su entidad XML «{name}» remite a algo que no se lee</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/xml_tree.py" />
      <source>its XML entity “{name}” could swell beyond any sensible size</source>
      <translation>su entidad XML «{name}» podría crecer sin medida</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/own_file.py" />
      <source>this is no pack, map, layout or session of GM Studio</source>
      <translation>no es un paquete, mapa, circuito ni sesión de GM Studio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/own_file.py" />
      <source>there is no file “{name}”</source>
      <translation>no existe el archivo «{name}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/own_file.py" />
      <source>two packs have the id “{id}”; give each an “id:” of its own</source>
      <translation>dos paquetes tienen el id «{id}»; da a cada uno su propio «id:»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/own_file.py" />
      <source>the library has no pack “{name}”</source>
      <translation>la biblioteca no tiene el paquete «{name}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>this is a sound; put it under “sound:”</source>
      <translation>es un sonido; ponlo en «sound:»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>two questions have the id “{id}”</source>
      <translation>dos preguntas tienen el id «{id}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>a pack needs a list of questions under “questions:”</source>
      <translation>un paquete necesita una lista de preguntas en «questions:»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>a file holds at most {limit:,} questions</source>
      <translation>un archivo admite como máximo {limit:,} preguntas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>“{key}” is ignored: it needs “version: {needed}”</source>
      <translation>se ignora «{key}»: necesita «version: {needed}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>“{key}” is ignored: it needs a sound or a video</source>
      <translation>se ignora «{key}»: necesita un sonido o un video</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>“{key}” is ignored: it needs {kinds}</source>
      <translation>se ignora «{key}»: necesita {kinds}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_file.py" />
      <source>there is no key “{key}” here; did you mean “options”?</source>
      <translation>aquí no existe la clave «{key}»; ¿querías decir «options»?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_source.py" />
      <source>the pack holds no such file</source>
      <translation>el paquete no contiene ese archivo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_source.py" />
      <source>it holds more than one pack; zip each by itself</source>
      <translation>contiene más de un paquete; comprime cada uno por separado</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_source.py" />
      <source>a picture must be within the pack's own folder</source>
      <translation>la imagen debe estar en la carpeta del paquete</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_source.py" />
      <source>the file may not be read</source>
      <translation>no hay permiso para leer el archivo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/pack_source.py" />
      <source>there is no such file beside the pack</source>
      <translation>ese archivo no está junto al paquete</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/collector.py" />
      <source>the option that is marked as right is empty</source>
      <translation>la opción marcada como correcta está vacía</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/collector.py" />
      <source>all of its options are the same</source>
      <translation>todas sus opciones son iguales</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/collector.py" />
      <source>it has no options, and its answer is not a number</source>
      <translation>no tiene opciones, y su respuesta no es un número</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>it is locked with a password; save a copy without one</source>
      <translation>está protegido con contraseña; guarda una copia sin ella</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>Impress slides</source>
      <translation>Presentación de Impress</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>Writer document</source>
      <translation>Documento de Writer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>slide {number}</source>
      <translation>diapositiva {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>table {number}</source>
      <translation>tabla {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>a picture that is anchored to its page</source>
      <translation>una imagen anclada a su página</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>paragraph {number}</source>
      <translation>párrafo {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>a line over its letters</source>
      <translation>una raya sobre sus letras</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>a drop-down list</source>
      <translation>una lista desplegable</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>an embedded object</source>
      <translation>un objeto incrustado</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>the cropping of a picture, which is shown whole</source>
      <translation>el recorte de una imagen, que se muestra entera</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>a drawing</source>
      <translation>un dibujo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/odt.py" />
      <source>a form field</source>
      <translation>un campo de formulario</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/office_package.py" />
      <source>a picture that is not in the file</source>
      <translation>una imagen que no está en el archivo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/paragraph_builder.py" />
      <source>it holds more than the limit of {limit:,} pictures, or {size} MB of them</source>
      <translation>supera el límite de {limit:,} imágenes, o de {size} MB de imágenes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/paragraph_builder.py" />
      <source>a sign of a special font</source>
      <translation>un signo de una fuente especial</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/paragraph_builder.py" />
      <source>an equation that cannot be shown</source>
      <translation>una ecuación que no se puede mostrar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/paragraph_builder.py" />
      <source>a picture that cannot be shown</source>
      <translation>una imagen que no se puede mostrar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/paragraph_builder.py" />
      <source>a picture in EMF or WMF form</source>
      <translation>una imagen en formato EMF o WMF</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>this PDF is damaged, or was not copied to its end</source>
      <translation>este PDF está dañado o no se copió entero</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>this PDF is a scan, or holds only pictures, with no text to read; use the file that it was made from, or type the questions</source>
      <translation>este PDF es un escaneo o solo tiene imágenes, sin texto que leer; usa el archivo original o escribe las preguntas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>PDF</source>
      <translation>PDF</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>it has more than the limit of {limit} pages</source>
      <translation>supera el límite de {limit} páginas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>it has more than {limit:,} characters</source>
      <translation>tiene más de {limit:,} caracteres</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>the look of a scanned page, whose text may be misread</source>
      <translation>el aspecto de una página escaneada, cuyo texto puede haberse leído mal</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>a page without text</source>
      <translation>una página sin texto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>slanted text</source>
      <translation>texto inclinado</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>a note or a form field</source>
      <translation>una nota o un campo de formulario</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>a small picture within the line, perhaps a formula</source>
      <translation>una imagen pequeña en la línea, quizá una fórmula</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>page {page}, line {line}</source>
      <translation>página {page}, línea {line}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf.py" />
      <source>mathematics, which a PDF does not keep whole</source>
      <translation>notación matemática, que un PDF no conserva entera</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf_page.py" />
      <source>a page has more than {limit:,} characters</source>
      <translation>una página tiene más de {limit:,} caracteres</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pdf_page.py" />
      <source>a page has more than {limit:,} objects, or they are over {depth} levels deep</source>
      <translation>una página tiene más de {limit:,} objetos, o más de {depth} niveles de anidación</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pptx.py" />
      <source>PowerPoint slides</source>
      <translation>Presentación de PowerPoint</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pptx.py" />
      <source>it is damaged: the slide is missing</source>
      <translation>está dañado: falta la diapositiva</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pptx.py" />
      <source>a chart</source>
      <translation>un gráfico</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/pptx.py" />
      <source>a sound or a film</source>
      <translation>un sonido o un video</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/slides.py" />
      <source>it has more than the limit of {limit:,} slides</source>
      <translation>supera el límite de {limit:,} diapositivas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/text.py" />
      <source>line {number}</source>
      <translation>línea {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/text.py" />
      <source>a picture that is in another file</source>
      <translation>una imagen que está en otro archivo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/word.py" />
      <source>it is damaged: its text is missing</source>
      <translation>está dañado: falta su texto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/word.py" />
      <source>Word document</source>
      <translation>Documento de Word</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/word.py" />
      <source>an embedded document</source>
      <translation>un documento incrustado</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/word.py" />
      <source>an equation of MathType or of Word's old editor</source>
      <translation>una ecuación de MathType o del antiguo editor de Word</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/containers/word.py" />
      <source>a field that Word works out, such as an old equation</source>
      <translation>un campo que calcula Word, como una ecuación antigua</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/corrections.py" />
      <source>your choice</source>
      <translation>tu elección</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/drafts.py" />
      <source>it has more than the limit of {limit:,} lines</source>
      <translation>supera el límite de {limit:,} líneas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/drafts.py" />
      <source>marked as right in the file</source>
      <translation>marcada como correcta en el archivo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/drafts.py" />
      <source>it is a short-answer question, with no options</source>
      <translation>es una pregunta de respuesta corta, sin opciones</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/drafts.py" />
      <source>the mark in “{answer}” may be for decimals or thousands</source>
      <translation>el signo de «{answer}» puede separar decimales o miles</translation>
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
      <translation>Europeo occidental (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Western European (Mac)</source>
      <translation>Europeo occidental (Mac)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Western European (DOS)</source>
      <translation>Europeo occidental (DOS)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Central European (Windows)</source>
      <translation>Centroeuropeo (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Central European (ISO)</source>
      <translation>Centroeuropeo (ISO)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Central European (Mac)</source>
      <translation>Centroeuropeo (Mac)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Central European (DOS)</source>
      <translation>Centroeuropeo (DOS)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Cyrillic (Windows)</source>
      <translation>Cirílico (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Russian (KOI8)</source>
      <translation>Ruso (KOI8)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Ukrainian (KOI8)</source>
      <translation>Ucraniano (KOI8)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Cyrillic (Mac)</source>
      <translation>Cirílico (Mac)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Cyrillic (DOS)</source>
      <translation>Cirílico (DOS)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Greek (Windows)</source>
      <translation>Griego (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Greek (ISO)</source>
      <translation>Griego (ISO)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Turkish (Windows)</source>
      <translation>Turco (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Hebrew (Windows)</source>
      <translation>Hebreo (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Arabic (Windows)</source>
      <translation>Árabe (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Baltic (Windows)</source>
      <translation>Báltico (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Vietnamese (Windows)</source>
      <translation>Vietnamita (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Thai (Windows)</source>
      <translation>Tailandés (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Japanese (Shift JIS)</source>
      <translation>Japonés (Shift JIS)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Japanese (EUC)</source>
      <translation>Japonés (EUC)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Simplified Chinese (GB)</source>
      <translation>Chino simplificado (GB)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Traditional Chinese (Big5)</source>
      <translation>Chino tradicional (Big5)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>Korean (Windows)</source>
      <translation>Coreano (Windows)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>“{encoding}” is not the name of a text encoding</source>
      <translation>«{encoding}» no es el nombre de una codificación de texto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>this is not text, a spreadsheet or a document that holds questions</source>
      <translation>no es un texto, una hoja de cálculo ni un documento con preguntas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/encodings.py" />
      <source>The file does not say how its letters are stored; it was read as {name}.</source>
      <translation>El archivo no indica su codificación; se leyó como {name}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>GM Studio pack, one file with its pictures</source>
      <translation>Paquete de GM Studio, un archivo con sus imágenes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>GM Studio pack as text</source>
      <translation>Paquete de GM Studio como texto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>Excel spreadsheet</source>
      <translation>Hoja de cálculo de Excel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>CSV table</source>
      <translation>Tabla CSV</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>Moodle GIFT</source>
      <translation>Moodle GIFT</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>{path}: the name must end in {choices}</source>
      <translation>{path}: el nombre debe terminar en {choices}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>{path}: the pack has no finished question to write</source>
      <translation>{path}: el paquete no tiene ninguna pregunta terminada que guardar</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>{n} unfinished questions</source>
      <translation>
        <numerusform>{n} pregunta sin terminar</numerusform>
        <numerusform>{n} preguntas sin terminar</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>the pictures</source>
      <translation>las imágenes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>the sounds and videos</source>
      <translation>los sonidos y videos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>description</source>
      <translation>descripción</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>authors</source>
      <translation>autores</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>licence</source>
      <translation>licencia</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>language</source>
      <translation>idioma</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>version</source>
      <translation>versión</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>the pack's {parts}</source>
      <translation>datos del paquete ({parts})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>This file leaves out {parts}.</source>
      <translation>Este archivo omite {parts}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>the pack is larger than the {limit} MB that can be read back; split it</source>
      <translation>el paquete supera los {limit} MB que se pueden volver a leer; divídelo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>{path}: the clip of “{text}” is missing</source>
      <translation>{path}: falta el clip de «{text}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>{path}: the picture of “{text}” is missing</source>
      <translation>{path}: falta la imagen de «{text}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/export.py" />
      <source>{folder}: cannot be written: {cause}</source>
      <translation>{folder}: no se puede escribir: {cause}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/file_numbers.py" />
      <source>The file does not show whether the mark in {number} stands before decimals or thousands.</source>
      <translation>El archivo no aclara si el signo de {number} separa decimales o miles.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/file_numbers.py" />
      <source>Decimals follow a point: {number} is {value}</source>
      <translation>Punto decimal: {number} es {value}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/file_numbers.py" />
      <source>Decimals follow a comma: {number} is {value}</source>
      <translation>Coma decimal: {number} es {value}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>the file does not settle which option is right</source>
      <translation>el archivo no aclara qué opción es la correcta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>more than one option is marked as right</source>
      <translation>hay más de una opción marcada como correcta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>no answer is marked as right</source>
      <translation>ninguna respuesta está marcada como correcta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>one option is marked as right, and its answer names another</source>
      <translation>una opción está marcada como correcta, y su respuesta indica otra</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>Nothing in the file says which option is right.</source>
      <translation>Nada en el archivo indica qué opción es la correcta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>An answer may be the right option's own text, or its place among the options.</source>
      <translation>Una respuesta puede ser el texto de la opción correcta o su posición.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>The file does not show whether its answers count the options from 0 or from 1.</source>
      <translation>El archivo no aclara si sus respuestas cuentan las opciones desde 0 o desde 1.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>its answer “{answer}” may name one option or another</source>
      <translation>su respuesta «{answer}» puede indicar una opción u otra</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>its answer “{answer}” names more than one option</source>
      <translation>su respuesta «{answer}» indica más de una opción</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>its answer “{answer}” does not name one of its options</source>
      <translation>su respuesta «{answer}» no indica ninguna de sus opciones</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>The answer is the right option's own text</source>
      <translation>La respuesta es el texto de la opción correcta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>The answer is a letter, and A is the first option</source>
      <translation>La respuesta es una letra, y A es la primera opción</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>The answer is a number, and 1 is the first option</source>
      <translation>La respuesta es un número, y 1 es la primera opción</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>The answer is a number, and 0 is the first option</source>
      <translation>La respuesta es un número, y 0 es la primera opción</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>The first option is always the right one</source>
      <translation>La primera opción es siempre la correcta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/key_solver.py" />
      <source>The last option is always the right one</source>
      <translation>La última opción es siempre la correcta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/markup.py" />
      <source>a drawing or an embedded page is left out</source>
      <translation>se omite un dibujo o una página incrustada</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/markup.py" />
      <source>its table has become lines of text</source>
      <translation>su tabla se convirtió en líneas de texto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/markup.py" />
      <source>its underlining is lost</source>
      <translation>se pierde su subrayado</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/markup.py" />
      <source>its struck text is left out</source>
      <translation>se omite su texto tachado</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/markup.py" />
      <source>a formula could not be read</source>
      <translation>no se pudo leer una fórmula</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/markup.py" />
      <source>of its languages, only the first is kept</source>
      <translation>solo se conserva el primero de sus idiomas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/markup.py" />
      <source>“{name}” is not in the file, or is of a kind that cannot be shown</source>
      <translation>«{name}» no está en el archivo, o es de un tipo que no se puede mostrar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>only its first picture is kept</source>
      <translation>solo se conserva su primera imagen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>its options are pictures, or empty</source>
      <translation>sus opciones son imágenes o están vacías</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>Moodle takes any text for the star in its answer</source>
      <translation>Moodle acepta cualquier texto en lugar del asterisco de su respuesta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>its tolerance is not a number, and is left out</source>
      <translation>su tolerancia no es un número, y se omite</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>it has several right numbers, and only the first is kept</source>
      <translation>tiene varios números correctos, y solo se conserva el primero</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>it is an essay question, which has no right answer</source>
      <translation>es una pregunta de desarrollo, sin respuesta correcta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>it is a matching question, which the games cannot ask</source>
      <translation>es una pregunta de emparejar, que los juegos no admiten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>it is only a text, with no answers</source>
      <translation>es solo un texto, sin respuestas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/common.py" />
      <source>it is a text with gaps to fill, which the games cannot ask</source>
      <translation>es un texto con huecos, que los juegos no admiten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/gift.py" />
      <source>its answers need one {{ before them and one }} after them</source>
      <translation>sus respuestas necesitan un {{ delante y un }} detrás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/gift_writing.py" />
      <source>the questions' own seconds</source>
      <translation>los segundos propios de las preguntas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/gift_writing.py" />
      <source>the form of fractions and percentages (they become decimals)</source>
      <translation>la forma de fracciones y porcentajes (pasan a decimales)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/gift_writing.py" />
      <source>the exact “-&gt;” of a worded answer (Moodle needs a star within it)</source>
      <translation>el «-&gt;» exacto de una respuesta de texto (Moodle necesita un asterisco en medio)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/xml_export.py" />
      <source>this XML is no question bank of Moodle; export it as “Moodle XML”</source>
      <translation>este XML no es un banco de preguntas de Moodle; expórtalo como «Moodle XML»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/xml_export.py" />
      <source>question {number}</source>
      <translation>pregunta {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/xml_export.py" />
      <source>the pictures in its options are left out</source>
      <translation>se omiten las imágenes de sus opciones</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/moodle/xml_export.py" />
      <source>the games cannot ask Moodle's “{kind}” questions</source>
      <translation>los juegos no admiten las preguntas «{kind}» de Moodle</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/offers.py" />
      <source>wrong options from other answers</source>
      <translation>opciones incorrectas tomadas de otras respuestas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/offers.py" />
      <source>the file has too few other answers to make its wrong options of</source>
      <translation>el archivo no tiene suficientes respuestas para crear sus opciones incorrectas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/own_pack.py" />
      <source>GM Studio pack</source>
      <translation>Paquete de GM Studio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/__init__.py" />
      <source>a text is longer than the limit of {limit:,} characters</source>
      <translation>un texto supera el límite de {limit:,} caracteres</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/__init__.py" />
      <source>the file can be read in two ways, which give it different keys</source>
      <translation>el archivo tiene dos lecturas, que le dan soluciones distintas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/answers_within.py" />
      <source>the answer that stands with it</source>
      <translation>la respuesta que la acompaña</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/answers_within.py" />
      <source>the letter in its brackets</source>
      <translation>la letra entre paréntesis</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>It may be two questions that ran together.</source>
      <translation>Pueden ser dos preguntas unidas.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>its answer may be that of another question</source>
      <translation>su respuesta puede ser la de otra pregunta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>One of its options may be missing.</source>
      <translation>Puede faltar una de sus opciones.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>its answer counts options, and one of them may be missing</source>
      <translation>su respuesta cuenta las opciones, y puede faltar una</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>Its last option may be no option.</source>
      <translation>Su última opción quizá no sea una opción.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>It asks for several options, and only one is right.</source>
      <translation>Pide varias opciones, y solo una es correcta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>A number in one of its options may be a page's number.</source>
      <translation>Un número de una de sus opciones puede ser un número de página.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>what tells its options apart could not be read</source>
      <translation>no se pudo leer lo que distingue sus opciones</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>its answer may be the first of its options</source>
      <translation>su respuesta puede ser la primera de sus opciones</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/doubts.py" />
      <source>its answer is a letter, and its options were not found</source>
      <translation>su respuesta es una letra, y no se encontraron sus opciones</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>It has no text of its own, and took that of a line above.</source>
      <translation>No tiene texto propio, y tomó el de una línea anterior.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>It may need the passage, table or picture that stands above it.</source>
      <translation>Puede necesitar el texto, la tabla o la imagen que la precede.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>Left out: {what}.</source>
      <translation>Se omite: {what}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>One of its options is empty, and was left out.</source>
      <translation>Una de sus opciones está vacía, y se omitió.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>it has several answer lines, which may be its options</source>
      <translation>tiene varias líneas de respuesta, que pueden ser sus opciones</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>it has two answer lines</source>
      <translation>tiene dos líneas de respuesta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>its answer line and the answer key differ</source>
      <translation>su línea de respuesta no coincide con el solucionario</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/drafting.py" />
      <source>a further picture</source>
      <translation>otra imagen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/flattening.py" />
      <source>the layout of a table</source>
      <translation>el diseño de una tabla</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/key_sections.py" />
      <source>the file's answer key</source>
      <translation>el solucionario del archivo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/labelled.py" />
      <source>its answer line</source>
      <translation>su línea de respuesta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/leftovers.py" />
      <source>its answer may go on in the line below</source>
      <translation>su respuesta puede seguir en la línea de abajo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>two of its options are marked, each in another way</source>
      <translation>dos de sus opciones están marcadas, cada una de un modo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>your mark</source>
      <translation>tu marca</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>one option is set differently, but most questions have no such mark</source>
      <translation>una opción tiene otro formato, pero la mayoría de las preguntas no llevan esa marca</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>one option is red, and the file's right ones are green</source>
      <translation>una opción está en rojo, y las correctas del archivo, en verde</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>A second option may be marked too.</source>
      <translation>Puede haber una segunda opción marcada.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>marked with {sign} in the document</source>
      <translation>marcada con {sign} en el documento</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>bold in the document</source>
      <translation>en negrita en el documento</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>italic in the document</source>
      <translation>en cursiva en el documento</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>underlined in the document</source>
      <translation>subrayada en el documento</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>highlighted in the document</source>
      <translation>resaltada en el documento</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>coloured in the document</source>
      <translation>en color en el documento</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/marks.py" />
      <source>set differently in the document</source>
      <translation>con otro formato en el documento</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/witnesses.py" />
      <source>the answer key has more or fewer entries than there are questions</source>
      <translation>el solucionario tiene más o menos entradas que preguntas hay</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/witnesses.py" />
      <source>the file calls its answer wrong</source>
      <translation>el archivo da su respuesta por incorrecta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/witnesses.py" />
      <source>its answer's letter and words do not name the same option</source>
      <translation>la letra y el texto de su respuesta no indican la misma opción</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/witnesses.py" />
      <source>the file's answers do not fit its questions in other places</source>
      <translation>en otros lugares, las respuestas del archivo no encajan con sus preguntas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/witnesses.py" />
      <source>The key's numbers are not those of the questions.</source>
      <translation>Los números del solucionario no son los de las preguntas.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/readings/wording.py" />
      <source>the letter in its blank</source>
      <translation>la letra de su hueco</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>The pasted text</source>
      <translation>El texto pegado</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>it is larger than the limit of {limit} MB</source>
      <translation>supera el límite de {limit} MB</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>nothing in it looks like a question. Give each question a row of a spreadsheet, or type it with its options below it as “A) …” and “B) …”, and then a line such as “Answer: B”</source>
      <translation>no contiene nada que parezca una pregunta. Pon cada pregunta en una fila de una hoja de cálculo, o escríbela con sus opciones debajo, como «A) …» y «B) …», y luego una línea como «Respuesta: B»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this zip is no file of questions; if it holds such files, unpack it</source>
      <translation>este zip no es un archivo de preguntas; si contiene alguno, descomprímelo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>This GIFT document's pictures and objects are left out; it may need one.</source>
      <translation>Se omiten las imágenes y los objetos de este documento GIFT; puede necesitar alguno.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is an old Word document; save it as .docx, or copy the questions from it and paste them</source>
      <translation>es un documento antiguo de Word; guárdalo como .docx, o copia y pega sus preguntas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is an old PowerPoint presentation; save it as .pptx</source>
      <translation>es una presentación antigua de PowerPoint; guárdala como .pptx</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>it is empty</source>
      <translation>está vacío</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a web page; copy the questions from it and paste them</source>
      <translation>es una página web; copia y pega sus preguntas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a drawing; export it as a PDF</source>
      <translation>es un dibujo; expórtalo como PDF</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is an e-book; copy the questions from it and paste them</source>
      <translation>es un libro electrónico; copia y pega sus preguntas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a binary Excel workbook; save it as .xlsx</source>
      <translation>es un libro binario de Excel; guárdalo como .xlsx</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a Keynote file; export it as .pptx</source>
      <translation>es un archivo de Keynote; expórtalo como .pptx</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a Pages or Numbers file; export it as .docx or .xlsx</source>
      <translation>es un archivo de Pages o Numbers; expórtalo como .docx o .xlsx</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a Moodle backup; export its questions as Moodle XML</source>
      <translation>es una copia de seguridad de Moodle; exporta sus preguntas como Moodle XML</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a picture; to show it with a question, drop it on that question in the editor</source>
      <translation>es una imagen; para mostrarla con una pregunta, suéltala sobre ella en el editor</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a Rich Text document; save it as .docx, or copy the questions from it and paste them</source>
      <translation>es un documento RTF; guárdalo como .docx, o copia y pega sus preguntas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a sound or a video; drop it on its question in the editor</source>
      <translation>es un sonido o un video; suéltalo sobre su pregunta en el editor</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is a database; if it is Anki's, export a deck from Anki as .apkg</source>
      <translation>es una base de datos; si es de Anki, exporta un mazo desde Anki como .apkg</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/recognise.py" />
      <source>this is an archive; unpack it, and import what it holds</source>
      <translation>es un archivo comprimido; descomprímelo e importa su contenido</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/safe_xml.py" />
      <source>its XML declares entities, which are not read; export it again</source>
      <translation>su XML declara entidades, que no se leen; vuelve a exportarlo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki.py" />
      <source>card {number}</source>
      <translation>tarjeta {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki.py" />
      <source>it is longer than the limit of {limit:,} characters</source>
      <translation>supera el límite de {limit:,} caracteres</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki.py" />
      <source>Anki draws this card with a script, so check its answer</source>
      <translation>Anki dibuja esta tarjeta con un script; revisa su respuesta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki.py" />
      <source>the card's gap</source>
      <translation>el hueco de la tarjeta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki.py" />
      <source>the card's field “{name}”</source>
      <translation>el campo «{name}» de la tarjeta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki.py" />
      <source>its back has several fields, and the first is the answer</source>
      <translation>su reverso tiene varios campos, y el primero es la respuesta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki.py" />
      <source>it hides a part of a picture, which the games cannot</source>
      <translation>oculta parte de una imagen, algo que los juegos no admiten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/anki_collection.py" />
      <source>this Anki deck cannot be read; in Anki, export it again with “Support older Anki versions” ticked, or as “Notes in Plain Text”</source>
      <translation>no se puede leer este mazo de Anki; vuelve a exportarlo en Anki marcando la compatibilidad con versiones anteriores, o como «Notas en texto plano»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/asking.py" />
      <source>a clip that goes with its answer is left out</source>
      <translation>se omite un clip que acompaña a su respuesta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/asking.py" />
      <source>only its first picture and its first clip are kept</source>
      <translation>solo se conservan su primera imagen y su primer clip</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/asking.py" />
      <source>one of its options cannot be shown</source>
      <translation>una de sus opciones no se puede mostrar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/asking.py" />
      <source>What is this?</source>
      <translation>¿Qué es esto?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/asking.py" />
      <source>an option keeps one picture, and no clip</source>
      <translation>cada opción conserva una imagen y ningún clip</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/h5p.py" />
      <source>the games cannot ask “{kind}” questions</source>
      <translation>los juegos no admiten preguntas «{kind}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/h5p.py" />
      <source>its JSON is nested more than {limit} levels deep</source>
      <translation>su JSON tiene más de {limit} niveles de anidación</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/h5p.py" />
      <source>H5P puts the right option first</source>
      <translation>H5P pone primero la opción correcta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/h5p.py" />
      <source>the back of the card</source>
      <translation>el reverso de la tarjeta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/qti.py" />
      <source>this course package holds no quiz; export the quiz as QTI 1.2 or 2.1</source>
      <translation>este paquete de curso no contiene ningún cuestionario; expórtalo como QTI 1.2 o 2.1</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/qti.py" />
      <source>its numbers change each time that it is asked</source>
      <translation>sus números cambian cada vez que se pregunta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/structured/qti.py" />
      <source>it asks for several answers at once, which the games cannot</source>
      <translation>pide varias respuestas a la vez, algo que los juegos no admiten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/appearance.py" />
      <source>a cell's formula or picture could not be read</source>
      <translation>no se pudo leer la fórmula o la imagen de una celda</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/cells.py" />
      <source>a table has at most {limit} columns</source>
      <translation>una tabla tiene como máximo {limit} columnas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/cells.py" />
      <source>row {number}</source>
      <translation>fila {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/cells.py" />
      <source>a table has at most {limit:,} rows</source>
      <translation>una tabla tiene como máximo {limit:,} filas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/delimited.py" />
      <source>Tab-separated table</source>
      <translation>Tabla separada por tabulaciones</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/extents.py" />
      <source>OpenDocument spreadsheet</source>
      <translation>Hoja de cálculo OpenDocument</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/extents.py" />
      <source>this is a binary Excel workbook; save it as xlsx</source>
      <translation>es un libro binario de Excel; guárdalo como xlsx</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/extents.py" />
      <source>a sheet spans {height:,} rows and {width:,} columns, more than the limit of {limit:,} cells; look for a stray cell far from the questions</source>
      <translation>una hoja abarca {height:,} filas y {width:,} columnas, más del límite de {limit:,} celdas; busca una celda suelta lejos de las preguntas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/guessing.py" />
      <source>Column {number} may name the right option, but no title says so.</source>
      <translation>La columna {number} puede indicar la opción correcta, pero ningún título lo dice.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/guessing.py" />
      <source>Column {number} may name the right option, or hold something else.</source>
      <translation>La columna {number} puede indicar la opción correcta o contener otra cosa.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/guessing.py" />
      <source>Column {number} may name the right option, or be a level or a round.</source>
      <translation>La columna {number} puede indicar la opción correcta, un nivel o una ronda.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/guessing.py" />
      <source>Column {number} or column {column} may name the right option.</source>
      <translation>La columna {number} o la {column} puede indicar la opción correcta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/guessing.py" />
      <source>Column {number} may be the first option, or something else.</source>
      <translation>La columna {number} puede ser la primera opción u otra cosa.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/kind_columns.py" />
      <source>the seconds are a whole number, not “{text}”</source>
      <translation>los segundos son un número entero, no «{text}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/lone_answers.py" />
      <source>it has no answer</source>
      <translation>no tiene respuesta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/lone_answers.py" />
      <source>it holds only numbers, and no question</source>
      <translation>solo contiene números, sin pregunta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/lone_answers.py" />
      <source>the answer in its row; exact, as it is worked out</source>
      <translation>la respuesta de su fila; exacta, porque se calcula</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/lone_answers.py" />
      <source>the mark in {answer} may be for decimals or thousands</source>
      <translation>el signo de {answer} puede separar decimales o miles</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/row_pictures.py" />
      <source>it has more than one picture, and only the first is kept</source>
      <translation>tiene más de una imagen, y solo se conserva la primera</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/row_pictures.py" />
      <source>its picture may belong to the next question</source>
      <translation>su imagen puede ser de la pregunta siguiente</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/row_pictures.py" />
      <source>a drawing, chart or picture in its row could not be kept</source>
      <translation>no se pudo conservar un dibujo, gráfico o imagen de su fila</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>the answer in its row</source>
      <translation>la respuesta de su fila</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>marked as right in its row</source>
      <translation>marcada como correcta en su fila</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>the column of right answers</source>
      <translation>la columna de respuestas correctas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>its letter in the answer column</source>
      <translation>su letra en la columna de respuestas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>its text in the answer column</source>
      <translation>su texto en la columna de respuestas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>its number in the answer column, counted from 1</source>
      <translation>su número en la columna de respuestas, contando desde 1</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>its number in the answer column, counted from 0</source>
      <translation>su número en la columna de respuestas, contando desde 0</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>its place among the options, as you chose</source>
      <translation>su posición entre las opciones, según elegiste</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>“{name}” is only named in the file</source>
      <translation>el archivo solo menciona «{name}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>it has more cells than the other rows; a text with a separator in it needs quotes</source>
      <translation>tiene más celdas que las otras filas; un texto que contiene el separador necesita comillas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>it is of a kind that has no right answer</source>
      <translation>es de un tipo sin respuesta correcta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/rows.py" />
      <source>the one cell in another style</source>
      <translation>la única celda con otro estilo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/sheets.py" />
      <source>there is nothing in it</source>
      <translation>no contiene nada</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/sheets.py" />
      <source>sheet {name}</source>
      <translation>hoja {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/sheets.py" />
      <source>table from column {number}</source>
      <translation>tabla desde la columna {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/sheets.py" />
      <source>it has no sheet “{name}” with anything in it, only {names}</source>
      <translation>no tiene ninguna hoja «{name}» con contenido, solo {names}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/sheets.py" />
      <source>it is hidden</source>
      <translation>está oculta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/sheets.py" />
      <source>it does not seem to hold questions</source>
      <translation>no parece contener preguntas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/workbook.py" />
      <source>Bold type, colours, powers, number formats and pictures cannot be read from an old xls file. If it has any, save it as xlsx and bring that in.</source>
      <translation>De un xls antiguo no se pueden leer negritas, colores, potencias, formatos de número ni imágenes. Si los tiene, guárdalo como xlsx e importa ese.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/workbook.py" />
      <source>the whole file</source>
      <translation>todo el archivo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/workbook.py" />
      <source>it is protected by a password; save a copy without one</source>
      <translation>está protegido con contraseña; guarda una copia sin ella</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/workbook.py" />
      <source>it is damaged, or is not an xlsx, xls or ods spreadsheet</source>
      <translation>está dañado, o no es una hoja de cálculo xlsx, xls u ods</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/workbook.py" />
      <source>the sheet's formats and pictures could not be read</source>
      <translation>no se pudieron leer los formatos ni las imágenes de la hoja</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/workbook.py" />
      <source>a sign could not be read</source>
      <translation>no se pudo leer un signo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Unit</source>
      <translation>Unidad</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Note</source>
      <comment>column</comment>
      <translation>Explicación</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Tags</source>
      <comment>column</comment>
      <translation>Temas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Question</source>
      <translation>Pregunta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Right answer</source>
      <translation>Respuesta correcta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Wrong answer {number}</source>
      <translation>Respuesta incorrecta {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Difficulty</source>
      <translation>Dificultad</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Source</source>
      <translation>Fuente</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Write a question on each row, with its right answer and one to five wrong ones.</source>
      <translation>Escribe una pregunta en cada fila, con su respuesta correcta y de una a cinco incorrectas.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>For a guess, give a number as the right answer and no wrong ones. The rest is optional.</source>
      <translation>Para una estimación, pon un número como respuesta correcta y ninguna incorrecta. El resto es opcional.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>Then save this file, and drop it on GM Studio's window.</source>
      <translation>Después guarda este archivo y suéltalo en la ventana de GM Studio.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>easy</source>
      <translation>fácil</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>medium</source>
      <translation>medio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>hard</source>
      <translation>difícil</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/tables/writing.py" />
      <source>question {number}: a cell in Excel holds at most {limit:,} characters</source>
      <translation>pregunta {number}: una celda de Excel admite como máximo {limit:,} caracteres</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/trivia_json.py" />
      <source>the JSON is broken ({cause})</source>
      <translation>el JSON está dañado ({cause})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/trivia_json.py" />
      <source>its options are not a list</source>
      <translation>sus opciones no son una lista</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/trivia_qa.py" />
      <source>no line with ^ gives its answer</source>
      <translation>ninguna línea con ^ da su respuesta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/trivia_qa.py" />
      <source>more than one line with ^ gives its answer</source>
      <translation>más de una línea con ^ da su respuesta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/trivia_qa.py" />
      <source>its answer “{answer}” is none of its options</source>
      <translation>su respuesta «{answer}» no es ninguna de sus opciones</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed/text.py" />
      <source>Typed questions</source>
      <translation>Preguntas en texto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>A key has at most {limit:,} characters.</source>
      <translation>Un solucionario tiene como máximo {limit:,} caracteres.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>Answers: {given}. Open questions: {open}. Check that each has met its own.</source>
      <translation>Respuestas: {given}. Preguntas pendientes: {open}. Comprueba que cada una tenga la suya.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>No question has this number.</source>
      <translation>Ninguna pregunta tiene este número.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>Several questions have this number.</source>
      <translation>Varias preguntas tienen este número.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>The key has this number more than once.</source>
      <translation>Este número se repite en el solucionario.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>It has another key already, which stays.</source>
      <translation>Ya tiene otra solución, que se mantiene.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>“{said}” may be an option or its place. Give its letter.</source>
      <translation>«{said}» puede ser una opción o su posición. Indica su letra.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/typed_key.py" />
      <source>It has no option “{said}”.</source>
      <translation>No tiene la opción «{said}».</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/worded_keys.py" />
      <source>nothing in the file shows that “{answer}” is its answer</source>
      <translation>nada en el archivo indica que «{answer}» sea su respuesta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/worded_keys.py" />
      <source>most of the file's answers would be “{answer}”</source>
      <translation>casi todas las respuestas del archivo serían «{answer}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/worded_keys.py" />
      <source>its answer “{answer}” looks like a list of options</source>
      <translation>su respuesta «{answer}» parece una lista de opciones</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/worded_keys.py" />
      <source>its answer “{answer}” names an option that was not read</source>
      <translation>su respuesta «{answer}» indica una opción que no se leyó</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/questions/worded_keys.py" />
      <source>“{answer}” does not look like an answer</source>
      <translation>«{answer}» no parece una respuesta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/record_file.py" />
      <source>{path}:1: the file is empty</source>
      <translation>{path}:1: el archivo está vacío</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/record_file.py" />
      <source>{path}:{line}: {escape} is only half of a character</source>
      <translation>{path}:{line}: {escape} es solo la mitad de un carácter</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/record_file.py" />
      <source>{place}: this is not valid JSON: {cause}</source>
      <translation>{place}: no es JSON válido: {cause}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/record_file.py" />
      <source>{path}: is nested too deeply to be a record</source>
      <translation>{path}: tiene demasiada anidación para ser un registro</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/session_file.py" />
      <source>the language is a code such as en, de or pt-BR</source>
      <translation>el idioma es un código como en, de o pt-BR</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/session_file.py" />
      <source>game: expected {wanted}</source>
      <translation>game: se esperaba {wanted}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/xml_errors.py" />
      <source>its XML is nested more than {limit} levels deep</source>
      <translation>su XML tiene más de {limit} niveles de anidación</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/xml_errors.py" />
      <source>its XML has more than {limit:,} elements</source>
      <translation>su XML tiene más de {limit:,} elementos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/xml_errors.py" />
      <source>the XML is broken ({cause})</source>
      <translation>el XML está dañado ({cause})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/xml_errors.py" />
      <source>its XML is in an encoding that is not known</source>
      <translation>su XML usa una codificación desconocida</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>a file holds one document; remove the “---” above</source>
      <translation>un archivo contiene un solo documento; quita el «---» de arriba</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>text that starts with &amp; needs quotes around it</source>
      <translation>un texto que empieza por &amp; debe ir entre comillas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>nested deeper than the limit of {limit} levels</source>
      <translation>supera el límite de {limit} niveles de anidación</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>text that starts with ! needs quotes around it</source>
      <translation>un texto que empieza por ! debe ir entre comillas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>text that starts with * needs quotes around it</source>
      <translation>un texto que empieza por * debe ir entre comillas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>aliases repeat more than {limit} values</source>
      <translation>los alias repiten más de {limit} valores</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>text that starts with [ or {{ needs quotes around it</source>
      <translation>un texto que empieza por [ o {{ debe ir entre comillas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>“{key}” is given twice; is a “-” missing?</source>
      <translation>«{key}» aparece dos veces; ¿falta un «-»?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>“&lt;&lt;” merges keys with values, such as “&lt;&lt;: *common”</source>
      <translation>«&lt;&lt;» combina claves con valores, como en «&lt;&lt;: *common»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>{path}:{line}: holds characters that are not text</source>
      <translation>{path}:{line}: contiene caracteres que no son texto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>is a closing quote missing?</source>
      <translation>¿faltan las comillas de cierre?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>check the indentation, and put quotes around text with a colon in it</source>
      <translation>revisa la sangría y pon entre comillas el texto que lleve dos puntos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>indent with spaces, not tabs</source>
      <translation>usa espacios para la sangría, no tabulaciones</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>put quotes around text that starts with a sign</source>
      <translation>pon entre comillas el texto que empiece por un signo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>close the bracket of line {line}, or quote its texts</source>
      <translation>cierra el corchete de la línea {line}, o pon sus textos entre comillas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/yaml_text.py" />
      <source>this is not valid YAML: {problem}</source>
      <translation>no es YAML válido: {problem}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/adjacency.py" />
      <source>A land cannot border itself.</source>
      <translation>Un territorio no puede limitar consigo mismo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/coarsening.py" />
      <source>There are no lands to simplify.</source>
      <translation>No hay territorios que simplificar.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/coarsening.py" />
      <source>The outlines are as simple as they can be.</source>
      <translation>Los contornos no se pueden simplificar más.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/copying.py" />
      <source>There is no free ground on the sheet that is large enough for a copy.</source>
      <translation>En la hoja no hay espacio libre suficiente para una copia.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/cropping.py" />
      <source>That is too small to be the whole map.</source>
      <translation>Es demasiado pequeño para ser todo el mapa.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/cropping.py" />
      <source>That would leave no land. Drag around the part to keep.</source>
      <translation>No quedaría ningún territorio. Rodea la parte que quieras conservar.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/drawing.py" />
      <source>There are lands there already. Split one of them, or draw on free ground.</source>
      <translation>Ahí ya hay territorios. Divide uno o dibuja en un espacio libre.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/grids.py" />
      <source>That is too small for so many lands.</source>
      <translation>Es demasiado pequeño para tantos territorios.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/grids.py" />
      <source>There are lands there already. Draw the grid on free ground.</source>
      <translation>Ahí ya hay territorios. Dibuja la cuadrícula en un espacio libre.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/grids.py" />
      <source>There are {names} names for {lands} lands. Add a row or a column.</source>
      <translation>Hay {names} nombres para {lands} territorios. Añade una fila o una columna.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/lands.py" />
      <source>A land needs at least three points that are not in a line.</source>
      <translation>Un territorio necesita al menos tres puntos no alineados.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/lands.py" />
      <source>A line needs two points or more.</source>
      <translation>Una línea necesita al menos dos puntos.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/lands.py" />
      <source>Draw the line right across a land, from one side to the other.</source>
      <translation>Traza la línea a través de un territorio, de lado a lado.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/lands.py" />
      <source>Choose two lands or more to merge.</source>
      <translation>Elige al menos dos territorios para fusionarlos.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/lands.py" />
      <source>There is no scenery there to make a land of.</source>
      <translation>Ahí no hay decorado que convertir en territorio.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/lands.py" />
      <source>“{name}” would lie on “{other}”.</source>
      <translation>«{name}» quedaría sobre «{other}».</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/merging.py" />
      <source>That would leave only one land, and a map needs two.</source>
      <translation>Quedaría un solo territorio, y un mapa necesita dos.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/points.py" />
      <source>Borders meet at this point, so it can be moved but not removed.</source>
      <translation>En este punto se unen fronteras: se puede mover, pero no quitar.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/points.py" />
      <source>There is no point of an outline there.</source>
      <translation>Ahí no hay ningún punto de un contorno.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/points.py" />
      <source>“{name}” needs at least three points.</source>
      <translation>«{name}» necesita al menos tres puntos.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/points.py" />
      <source>The outline of the scenery would cross itself.</source>
      <translation>El contorno del decorado se cruzaría consigo mismo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/points.py" />
      <source>The outline of “{name}” would cross itself.</source>
      <translation>El contorno de «{name}» se cruzaría consigo mismo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/points.py" />
      <source>“{name}” would run over “{other}”.</source>
      <translation>«{name}» invadiría «{other}».</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/reshaping.py" />
      <source>That is too small to be a land.</source>
      <translation>Es demasiado pequeño para ser un territorio.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/reshaping.py" />
      <source>A map can have at most {limit:,} lands.</source>
      <translation>Un mapa admite como máximo {limit:,} territorios.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/editing/reshaping.py" />
      <source>That would leave nothing of “{name}”.</source>
      <translation>No quedaría nada de «{name}».</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/grouping.py" />
      <source>The map has {parts} parts that no border or link joins, so it needs that many lands.</source>
      <translation>El mapa tiene {parts} partes sin frontera ni enlace entre sí, y necesita otros tantos territorios.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/island.py" />
      <source>An island has from {least} to {limit} lands.</source>
      <translation>Una isla tiene de {least} a {limit} territorios.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/map_checks.py" />
      <source>“{name}” has no name of its own yet</source>
      <translation>«{name}» aún no tiene nombre propio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/map_checks.py" />
      <source>“{name}” has the same name as “{other}”</source>
      <translation>«{name}» se llama igual que «{other}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/map_checks.py" />
      <source>{count} more</source>
      <translation>{count} más</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/geometry/map_checks.py" />
      <source>{lands} are cut off from the rest; add a border or a sea link</source>
      <translation>
        <numerusform>{lands} no tiene conexión con el resto; añade una frontera o un enlace marítimo</numerusform>
        <numerusform>{lands} no tienen conexión con el resto; añade una frontera o un enlace marítimo</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/map_checks.py" />
      <source>“{name}” overlaps “{other}”</source>
      <translation>«{name}» se superpone a «{other}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/geometry/map_checks.py" />
      <source>“{name}” is too small for a circle on a projector; merge it with a neighbour</source>
      <translation>en «{name}» no cabe una ficha al proyectar; fusiónalo con un vecino</translation>
    </message>
    <message>
      <location filename="../../gm_studio/logbook.py" />
      <source>Something went wrong ({kind}: {error}). The details are in {path}</source>
      <translation>Algo salió mal ({kind}: {error}). Los detalles están en {path}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/commands.py" />
      <source>The game has moved on.</source>
      <translation>La partida ya ha avanzado.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/commands.py" />
      <source>There is no clock now.</source>
      <translation>Ahora no hay reloj.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/commands.py" />
      <source>That answer was for another question.</source>
      <translation>Esa respuesta era para otra pregunta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/hub.py" />
      <source>The address has changed: phones must join again.</source>
      <translation>La dirección cambió: los teléfonos deben unirse de nuevo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/server.py" />
      <source>another program is using that port</source>
      <translation>otro programa usa ese puerto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/server.py" />
      <source>this computer does not have that address</source>
      <translation>esta computadora no tiene esa dirección</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/server.py" />
      <source>port {port}</source>
      <translation>el puerto {port}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/server.py" />
      <source>Phones cannot be served at {place}: {cause}.</source>
      <translation>No se puede atender a los teléfonos en {place}: {cause}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/server.py" />
      <source>The phones met an error ({cause}). Play can go on with paper.</source>
      <translation>Hubo un error con los teléfonos ({cause}). Se puede seguir en papel.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/forecast/fit.py" />
      <source>A game needs at least one minute.</source>
      <translation>Una partida necesita al menos un minuto.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/forecast/fit_questions.py" />
      <source>Choose some right-or-wrong questions first.</source>
      <translation>Elige primero algunas preguntas de acierto o fallo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/forecast/pace.py" />
      <source>Teams are equally good and get {right}% right. Choosing a land takes {pick}, a question for all teams {choice}, and a guess {guess}.</source>
      <translation>Los equipos son igual de buenos y aciertan el {right} %. Elegir un territorio lleva {pick}; una pregunta para todos, {choice}; y una estimación, {guess}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/forecast/pace.py" />
      <source>{n} seconds</source>
      <translation>
        <numerusform>{n} segundo</numerusform>
        <numerusform>{n} segundos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/forecast/pace.py" />
      <source>This pace is assumed until you have played some games.</source>
      <translation>Se supone este ritmo hasta que juegues algunas partidas.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/forecast/pace.py" />
      <source>This pace comes from your last {n} games.</source>
      <translation>
        <numerusform>Este ritmo sale de {n} partida reciente.</numerusform>
        <numerusform>Este ritmo sale de tus últimas {n} partidas.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>land</source>
      <translation>un territorio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>End this round</source>
      <comment>phase</comment>
      <translation>Terminar esta fase</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>Open claims and attacks lapse.</source>
      <translation>Se anulan las reclamaciones y los ataques pendientes.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>Claim</source>
      <translation>Reclamar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>Take</source>
      <translation>Ocupar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>Attack</source>
      <translation>Atacar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/opening.py" />
      <source>The library has no map “{map}”.</source>
      <translation>La biblioteca no tiene el mapa «{map}».</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>A team may sit idle for {minutes} minutes.</source>
      <translation>Un equipo podría pasar {minutes} minutos sin jugar.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>Every team answers every question now.</source>
      <translation>Ahora todos los equipos responden a todo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>A fallen castle no longer puts its team out.</source>
      <translation>Perder el castillo ya no elimina al equipo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>No guess is asked, since some are for two teams only.</source>
      <translation>No hay estimaciones, porque algunas son solo para dos equipos.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>Fewer teams, or a clock for choosing, would help.</source>
      <translation>Ayudaría tener menos equipos o un reloj para elegir.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>Keep every team busy</source>
      <translation>Que jueguen todos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>Every team has a castle of its own now.</source>
      <translation>Ahora cada equipo tiene su propio castillo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>Place it anew</source>
      <translation>Recolocarlo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>Let teams claim anywhere when boxed in</source>
      <translation>Sin salida, reclamar donde sea</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>A boxed-in team may now claim any free land.</source>
      <translation>Ahora un equipo sin salida puede reclamar cualquier territorio libre.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>The map is in separate parts. Join them in its editor, or teams may be stuck.</source>
      <translation>El mapa tiene partes separadas. Únelas en su editor, o algún equipo podría quedar bloqueado.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/setup_problems.py" />
      <source>{teams} have nothing to claim.</source>
      <translation>{teams}: nada que reclamar.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/entering.py" />
      <source>Only the teams that were asked may answer.</source>
      <translation>Solo responden los equipos a los que se preguntó.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/entering.py" />
      <source>Such an answer is entered, not marked.</source>
      <translation>Una respuesta así se escribe, no se marca.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/entering.py" />
      <source>The answer of {teams} is a near miss: mark it right or wrong.</source>
      <translation>La respuesta de {teams} es casi correcta: decide si vale o no.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/entering.py" />
      <source>There is no question at that step now.</source>
      <translation>Ahora no hay ninguna pregunta en ese paso.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/entering.py" />
      <source>The questions have run out: add a pack, or ask one aloud.</source>
      <translation>No quedan preguntas: añade un paquete o haz una en voz alta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/chart.py" />
      <source>Steps left to the finish</source>
      <translation>Pasos hasta la meta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/chart.py" />
      <source>Turn</source>
      <translation>Turno</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/chart.py" />
      <source>Dotted: walled in</source>
      <translation>Punteado: sin salida</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/dice.py" />
      <source>The colours are settled.</source>
      <translation>Los colores ya están decididos.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/dice.py" />
      <source>A die shows 1 to 6.</source>
      <translation>Un dado marca de 1 a 6.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>cell</source>
      <translation>una casilla</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>End the game as a draw</source>
      <translation>Terminar en empate</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Nobody wins. You can undo it.</source>
      <translation>Nadie gana. Puedes deshacerlo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>The dice come first.</source>
      <translation>Primero van los dados.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Roll</source>
      <translation>Tirar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Place</source>
      <translation>Poner</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Step</source>
      <translation>Avanzar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Nobody has come closer to the finish for {turns} turns.</source>
      <translation>Nadie se ha acercado a la meta en {turns} turnos.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/opening.py" />
      <source>The library has no layout “{layout}”.</source>
      <translation>La biblioteca no tiene el circuito «{layout}».</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>It needs a title.</source>
      <translation>Necesita un título.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>On {layout}, {problems}.</source>
      <translation>En {layout}, {problems}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>A series has at most {limit} cycles.</source>
      <translation>Una liga tiene como máximo {limit} vueltas.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/trial.py" />
      <source>Trying {title}</source>
      <translation>Prueba de {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/trial.py" />
      <source>Player</source>
      <translation>Jugador</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/trial.py" />
      <source>Computer</source>
      <translation>Computadora</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>This step is not done yet.</source>
      <translation>Este paso aún no ha terminado.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>This game cannot be shortened.</source>
      <translation>Esta partida no se puede acortar.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>Set the right answer first.</source>
      <translation>Fija primero la respuesta correcta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>No question has been revealed yet.</source>
      <translation>Aún no se ha mostrado ninguna solución.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>A pack holds one right answer for such a question.</source>
      <translation>Un paquete guarda una sola respuesta correcta para una pregunta así.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/game.py" />
      <source>No team is choosing now.</source>
      <translation>Ahora no elige ningún equipo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/game.py" />
      <source>It is the computer's turn.</source>
      <translation>Le toca a la computadora.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/game.py" />
      <source>No other question is left: add a pack, or ask one aloud.</source>
      <translation>No queda otra pregunta: añade un paquete o haz una en voz alta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/game.py" />
      <source>Play-off</source>
      <translation>Desempate</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/game.py" />
      <source>A question can be changed only before its reveal.</source>
      <translation>Una pregunta solo se puede cambiar antes de mostrar su solución.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/history.py" />
      <source>There is nothing to undo.</source>
      <translation>No hay nada que deshacer.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/history.py" />
      <source>There is nothing to redo.</source>
      <translation>No hay nada que rehacer.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/length.py" />
      <source>About {n} minutes, or {slow} if it runs slow</source>
      <translation>
        <numerusform>Cerca de {n} minuto, o {slow} si va lento</numerusform>
        <numerusform>Unos {n} minutos, o {slow} si va lento</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Go on with the game</source>
      <translation>Seguir con la partida</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Start the game</source>
      <translation>Empezar la partida</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Begin {round}</source>
      <translation>Empezar: {round}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Show the question</source>
      <translation>Mostrar la pregunta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Ask a question aloud</source>
      <translation>Preguntar en voz alta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Move on</source>
      <translation>Continuar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>On to {round}</source>
      <translation>Pasar a {round}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Show the final standings</source>
      <translation>Ver la clasificación final</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Back to the editor</source>
      <translation>Volver al editor</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Close the game</source>
      <translation>Cerrar la partida</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Play the video</source>
      <translation>Reproducir el video</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Play the sound</source>
      <translation>Reproducir el sonido</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Start the clock ({seconds} s)</source>
      <translation>Iniciar el reloj ({seconds} s)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Stop the clock</source>
      <translation>Parar el reloj</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Resume the clock</source>
      <translation>Reanudar el reloj</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Set the right answer</source>
      <translation>Fijar la respuesta correcta</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Judge {n} near misses</source>
      <translation>
        <numerusform>Juzgar {n} dudosa</numerusform>
        <numerusform>Juzgar {n} dudosas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/next_step.py" />
      <source>Reveal the answer</source>
      <translation>Mostrar la solución</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/opening.py" />
      <source>The library has no game {id}.</source>
      <translation>La biblioteca no tiene la partida {id}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/opening.py" />
      <source>its set-up</source>
      <translation>su configuración</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/opening.py" />
      <source>step {number}</source>
      <translation>el paso {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/opening.py" />
      <source>game {id} is damaged at {place}: {error}</source>
      <translation>la partida {id} está dañada en {place}: {error}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/opening.py" />
      <source>Every question of {title} is in this game already.</source>
      <translation>Todas las preguntas de {title} ya están en esta partida.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/question_preview.py" />
      <source>The room sees</source>
      <translation>Lo que ve la sala</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/question_preview.py" />
      <source>After the reveal</source>
      <translation>Con la solución</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/host.py" />
      <source>End this round</source>
      <translation>Terminar esta ronda</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/host.py" />
      <source>Its other questions are left out.</source>
      <translation>Se omiten sus demás preguntas.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/opening.py" />
      <source>This quiz has no questions. Choose a pack that has some.</source>
      <translation>Este concurso no tiene preguntas. Elige un paquete que tenga alguna.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/chart.py" />
      <source>Points over time</source>
      <translation>Evolución de los puntos</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/report/class_results.py" />
      <source>{n} pupils</source>
      <translation>
        <numerusform>{n} alumno</numerusform>
        <numerusform>{n} alumnos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/report/class_results.py" />
      <source>{n} games</source>
      <translation>
        <numerusform>{n} partida</numerusform>
        <numerusform>{n} partidas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/class_results.py" />
      <source>{percent} right</source>
      <translation>{percent} de aciertos</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/report/class_results.py" />
      <source>{n} damaged games left out</source>
      <translation>
        <numerusform>{n} partida dañada omitida</numerusform>
        <numerusform>{n} partidas dañadas omitidas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/findings.py" />
      <source>{right} of {asked} right</source>
      <translation>Aciertos: {right} de {asked}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/findings.py" />
      <source>These questions have no tags. Tag them in the editor, and later games show them.</source>
      <translation>Estas preguntas no tienen etiquetas. Ponlas en el editor y aparecerán en las próximas partidas.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/findings.py" />
      <source>(No tag)</source>
      <translation>(Sin etiqueta)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>(Asked aloud)</source>
      <translation>(En voz alta)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>Missed by {misses} of {asked}</source>
      <translation>Fallos: {misses} de {asked}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>{one} or {other}</source>
      <translation>{one} o {other}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>A guess counts as right within {percent}% of the answer, or {years} years of a date. No answer is a miss.</source>
      <translation>Una estimación es un acierto si queda a un {percent} % de la respuesta o menos, o a {years} años de una fecha. No responder es un fallo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>No answer</source>
      <translation>Sin respuesta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>(on paper)</source>
      <translation>(en papel)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>Right</source>
      <translation>Acierto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>Wrong</source>
      <translation>Fallo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>Exact</source>
      <translation>Exacta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>Close</source>
      <comment>guess</comment>
      <translation>Cerca</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>Too high</source>
      <translation>Muy alta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/marking.py" />
      <source>Too low</source>
      <translation>Muy baja</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/revision.py" />
      <source>Revision: {title}, {day}</source>
      <translation>Repaso: {title}, {day}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>No.</source>
      <translation>N.º</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Game</source>
      <translation>Partida</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Date</source>
      <translation>Fecha</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Title</source>
      <translation>Título</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Questions</source>
      <translation>Preguntas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Answers</source>
      <translation>Respuestas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Share right</source>
      <translation>% de aciertos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Games</source>
      <translation>Partidas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Tags over time</source>
      <translation>Evolución por etiqueta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Tag</source>
      <translation>Etiqueta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Place</source>
      <comment>rank</comment>
      <translation>Puesto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Team</source>
      <translation>Equipo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Asked</source>
      <translation>Planteadas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Members</source>
      <translation>Miembros</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Standings</source>
      <translation>Clasificación</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Round</source>
      <translation>Ronda</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Their answer</source>
      <translation>Su respuesta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Result</source>
      <translation>Resultado</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Counts as right</source>
      <translation>Cuenta como acierto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Missed</source>
      <translation>Fallos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Share missed</source>
      <translation>% de fallos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Favourite wrong answer</source>
      <translation>Error más común</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Given by</source>
      <translation>Veces</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Tags</source>
      <translation>Etiquetas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>Most missed</source>
      <translation>Más falladas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/sheets.py" />
      <source>By tag</source>
      <translation>Por etiqueta</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/report/summary.py" />
      <source>{n} questions</source>
      <translation>
        <numerusform>{n} pregunta</numerusform>
        <numerusform>{n} preguntas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/summary.py" />
      <source>Not finished</source>
      <translation>Sin terminar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/summary.py" />
      <source>Points</source>
      <translation>Puntos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>All have found their teams</source>
      <translation>Todos tienen equipo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>Show the board again</source>
      <translation>Volver a mostrar el tablero</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>Reveal without them</source>
      <translation>Mostrar sin esperar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>The game is paused.</source>
      <translation>La partida está en pausa.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>That question is not open for answers.</source>
      <translation>Esa pregunta no admite respuestas ahora.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/runner.py" />
      <source>{n} teams</source>
      <translation>
        <numerusform>{n} equipo</numerusform>
        <numerusform>{n} equipos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>Nothing is entered for {missing}. Press again to reveal anyway.</source>
      <translation>No hay respuesta de {missing}. Pulsa otra vez para mostrar la solución igualmente.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>{n} right-or-wrong</source>
      <translation>{n} de acierto o fallo</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>{n} guesses</source>
      <translation>
        <numerusform>{n} estimación</numerusform>
        <numerusform>{n} estimaciones</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>{n} guess questions</source>
      <translation>
        <numerusform>{n} pregunta de estimación</numerusform>
        <numerusform>{n} preguntas de estimación</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>{n} right-or-wrong questions</source>
      <translation>
        <numerusform>{n} pregunta de acierto o fallo</numerusform>
        <numerusform>{n} preguntas de acierto o fallo</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>{n} packs of this session are no longer in the library.</source>
      <translation>
        <numerusform>{n} paquete de esta sesión ya no está en la biblioteca.</numerusform>
        <numerusform>{n} paquetes de esta sesión ya no están en la biblioteca.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>Play without</source>
      <translation>Omitir y jugar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>What was missing is left out.</source>
      <translation>Se omite lo que faltaba.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>Only {have}, and a long game needs {need}.</source>
      <translation>Solo hay {have}, y una partida larga necesita {need}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>No guess questions: you would have to ask your own, aloud.</source>
      <translation>No hay preguntas de estimación: tendrías que hacer las tuyas en voz alta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>No right-or-wrong questions: you would have to ask your own, aloud.</source>
      <translation>No hay preguntas de acierto o fallo: tendrías que hacer las tuyas en voz alta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>Fill up from the starter packs</source>
      <translation>Completar con paquetes iniciales</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/setup_problems.py" />
      <source>The starter packs take over when your own questions run out.</source>
      <translation>Cuando se acaben tus preguntas, se usarán los paquetes iniciales.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/arrival.py" />
      <source>{title} (from file {number})</source>
      <translation>{title} (del archivo {number})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/backup_file.py" />
      <source>that name is another file's; end the name in .gmbackup</source>
      <translation>ese nombre es de otro archivo; termina el nombre en .gmbackup</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/backup_file.py" />
      <source>cannot be read: {why}</source>
      <translation>no se puede leer: {why}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/backup_file.py" />
      <source>this is no backup of GM Studio</source>
      <translation>no es una copia de seguridad de GM Studio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/backup_file.py" />
      <source>it unpacks to more than a backup may hold</source>
      <translation>descomprimida ocupa más de lo que admite una copia</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/backup_file.py" />
      <source>it may not have been copied to its end</source>
      <translation>quizá no se copió entera</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/backups.py" />
      <source>{when}, with {contents}</source>
      <translation>{when}, con {contents}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/bringing_back.py" />
      <source>{title}, as it was</source>
      <translation>{title}, como era</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>The last good backup is from {backup}.</source>
      <translation>Última copia válida: {backup}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>“gm-studio restore --last-good” sets the damaged file aside and restores it.</source>
      <translation>«gm-studio restore --last-good» aparta el archivo dañado y restaura esa copia.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>“gm-studio restore FILE” sets the damaged file aside and restores your own.</source>
      <translation>«gm-studio restore FILE» aparta el archivo dañado y restaura una copia tuya.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>“gm-studio restore --afresh” sets it aside and starts a new library.</source>
      <translation>«gm-studio restore --afresh» lo aparta y crea una biblioteca nueva.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>Nothing has been changed.</source>
      <translation>No se ha cambiado nada.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>cannot be made: {why}</source>
      <translation>no se puede crear: {why}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>another program is reading the library</source>
      <translation>otro programa está leyendo la biblioteca</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>it holds a damaged entry: {why}</source>
      <translation>contiene una entrada dañada: {why}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>File › Restore, or “gm-studio restore”, offers the backups.</source>
      <translation>Archivo › Restaurar, o «gm-studio restore», ofrece las copias.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/database.py" />
      <source>it is empty or missing</source>
      <translation>está vacío o no existe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/erasing.py" />
      <source>{done}, but may be left in the backup {trouble}</source>
      <translation>{done}, pero puede quedar en la copia {trouble}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/erasing.py" />
      <source>{done}, but traces of its names may be left in {path} ({cause}). They go when the next game is deleted.</source>
      <translation>{done}, pero pueden quedar rastros de sus nombres en {path} ({cause}). Desaparecerán al eliminar la próxima partida.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>the file is damaged ({detail})</source>
      <translation>el archivo está dañado ({detail})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>this file is from a newer version of GM Studio</source>
      <translation>este archivo es de una versión más reciente de GM Studio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>It has not been changed. Update GM Studio to open it.</source>
      <translation>No se ha modificado. Actualiza GM Studio para abrirlo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>the library or its folder is read-only</source>
      <translation>la biblioteca o su carpeta es de solo lectura</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>the library's file is gone or replaced, and not yet put back</source>
      <translation>el archivo de la biblioteca desapareció o fue reemplazado, y aún no se ha repuesto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>another program has locked the library</source>
      <translation>otro programa ha bloqueado la biblioteca</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>some of its text is garbled</source>
      <translation>parte de su texto es ilegible</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>parts of it are missing or unreadable</source>
      <translation>le faltan partes o no se pueden leer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>the disk is full</source>
      <translation>el disco está lleno</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/errors.py" />
      <source>the disk is full, faulty or unplugged</source>
      <translation>el disco está lleno, averiado o desconectado</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/games.py" />
      <source>The game is deleted</source>
      <translation>Se eliminó la partida</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/guard.py" />
      <source>The library's file was deleted or moved while it was open. It has been written back, and nothing in it is lost.</source>
      <translation>El archivo de la biblioteca se eliminó o se movió mientras estaba abierto. Se volvió a escribir, sin perder nada.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/guard.py" />
      <source>Another program replaced the library's file while it was open. Your library has been written back, and nothing in it is lost. The other one is kept as {path}; File › Restore a backup can open it.</source>
      <translation>Otro programa reemplazó el archivo de la biblioteca mientras estaba abierto. Tu biblioteca se volvió a escribir, sin perder nada. La otra se guarda como {path}; se puede abrir con Archivo › Restaurar una copia.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/guard.py" />
      <source>it was overwritten just as it was opened</source>
      <translation>se sobrescribió justo al abrirse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/guard.py" />
      <source>another program keeps replacing it</source>
      <translation>otro programa lo reemplaza una y otra vez</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/guard.py" />
      <source>its disk or share is not connected</source>
      <translation>su disco o carpeta de red no está conectado</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/storage/health.py" />
      <source>{n} packs</source>
      <translation>
        <numerusform>{n} paquete</numerusform>
        <numerusform>{n} paquetes</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/storage/health.py" />
      <source>{n} sessions</source>
      <translation>
        <numerusform>{n} sesión</numerusform>
        <numerusform>{n} sesiones</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/health.py" />
      <source>only its last changes are left</source>
      <translation>solo quedan sus últimos cambios</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/health.py" />
      <source>its end is missing</source>
      <translation>le falta el final</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/health.py" />
      <source>it is no library of GM Studio</source>
      <translation>no es una biblioteca de GM Studio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/health.py" />
      <source>some of its tables are missing</source>
      <translation>le faltan algunas tablas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/location.py" />
      <source>The library is in a folder that {client} syncs. That is safe if GM Studio is open on one computer at a time, and the sync has finished before you open it on the next.</source>
      <translation>La biblioteca está en una carpeta que sincroniza {client}. Es seguro si GM Studio se abre en una sola computadora a la vez, y la sincronización termina antes de abrirlo en la siguiente.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/location.py" />
      <source>The library is on a network share. That is safe if GM Studio is open on one computer at a time. Keep a backup of your own on another disk.</source>
      <translation>La biblioteca está en una carpeta de red. Es seguro si GM Studio se abre en una sola computadora a la vez. Guarda una copia propia en otro disco.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/restoring.py" />
      <source>The damaged library is set aside in {path}.</source>
      <translation>La biblioteca dañada se apartó en {path}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/restoring.py" />
      <source>The library that it replaced is among the automatic backups.</source>
      <translation>La biblioteca reemplazada está entre las copias automáticas.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/restoring.py" />
      <source>the library is open in GM Studio or another program; close that first</source>
      <translation>la biblioteca está abierta en GM Studio o en otro programa; ciérralo primero</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/sessions.py" />
      <source>The session's map or layout is no longer in the library.</source>
      <translation>El mapa o el circuito de la sesión ya no está en la biblioteca.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/sessions.py" />
      <source>With its pictures and clips, the session is larger than the {limit} MB that can be read back. Share its packs one by one.</source>
      <translation>Con sus imágenes y clips, la sesión supera los {limit} MB que se pueden volver a leer. Comparte sus paquetes uno a uno.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/storage/sessions.py" />
      <source>{title} (from a file)</source>
      <translation>{title} (de un archivo)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/boards/board_widget.py" />
      <source>Board</source>
      <translation>Tablero</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/amend_form.py" />
      <source>Correct the last question</source>
      <translation>Corregir la última pregunta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/amend_form.py" />
      <source>Correct it</source>
      <translation>Corregir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/amend_form.py" />
      <source>Correct the pack too, for later games</source>
      <translation>Corregir también el paquete, para otras partidas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/amend_form.py" />
      <source>Later steps stay if they are still legal. A void question counts for nobody.</source>
      <translation>Los pasos posteriores se mantienen si siguen siendo válidos. Una pregunta anulada no cuenta para nadie.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/amend_form.py" />
      <source>WHAT COUNTS AS RIGHT</source>
      <translation>QUÉ CUENTA COMO ACIERTO</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/amend_form.py" />
      <source>THE TEAMS' ANSWERS</source>
      <translation>RESPUESTAS DE LOS EQUIPOS</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/amend_form.py" />
      <source>Void it</source>
      <translation>Anularla</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/clip_control.py" />
      <source>Pause clip</source>
      <translation>Pausar clip</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/clip_control.py" />
      <source>Play clip</source>
      <translation>Reproducir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/clip_control.py" />
      <source>Go on without the clip, or take another question: {why}.</source>
      <translation>Sigue sin el clip o cambia de pregunta: {why}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Undo</source>
      <translation>Deshacer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Redo</source>
      <translation>Rehacer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Blank</source>
      <translation>Oscurecer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Blank the board</source>
      <translation>Oscurecer el tablero</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Hide answers</source>
      <translation>Ocultar soluciones</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Pause</source>
      <translation>Pausa</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Pause or resume the clock</source>
      <translation>Pausar o reanudar el reloj</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>+10 s</source>
      <translation>+10 s</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Ten more seconds</source>
      <translation>Diez segundos más</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Restart</source>
      <translation>Reiniciar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Restart the clock</source>
      <translation>Reiniciar el reloj</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Stop</source>
      <translation>Parar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Play or pause the clip</source>
      <translation>Reproducir o pausar el clip</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Again</source>
      <translation>Repetir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Play the clip from its start</source>
      <translation>Reproducir el clip desde el inicio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Clips louder</source>
      <translation>Subir volumen de clips</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Clips quieter</source>
      <translation>Bajar volumen de clips</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Full screen</source>
      <translation>Ampliar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Picture or video full screen</source>
      <translation>Imagen o video a pantalla completa</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Hint</source>
      <translation>Pista</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Mark the move that the computer would make</source>
      <translation>Marcar la jugada que haría la computadora</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Other question</source>
      <translation>Otra pregunta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Change what counts as right…</source>
      <translation>Cambiar qué cuenta como acierto…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Correct the last question…</source>
      <translation>Corregir la última pregunta…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Add a pack…</source>
      <translation>Añadir un paquete…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Withdraw a team, or let it rejoin…</source>
      <translation>Retirar o readmitir a un equipo…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Hand a land to a team…</source>
      <translation>Entregar un territorio…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Finish by…</source>
      <translation>Hora límite…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Set the time to finish by</source>
      <translation>Fijar la hora límite</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Shorten…</source>
      <translation>Acortar…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Shorten a game that is late</source>
      <translation>Acortar una partida con retraso</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Pause until next time</source>
      <translation>Pausar hasta otro día</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Board on the projector</source>
      <translation>Tablero en el proyector</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Board in a window, to share in a call</source>
      <translation>Tablero en ventana, para videollamadas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Board window full screen</source>
      <translation>Ventana del tablero a pantalla completa</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Swap the screens</source>
      <translation>Intercambiar las pantallas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Identify the screens</source>
      <translation>Identificar las pantallas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Light theme</source>
      <translation>Tema claro</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Mute</source>
      <translation>Silenciar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Phones</source>
      <translation>Teléfonos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Phones and the remote</source>
      <translation>Teléfonos y control remoto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Join code on the board</source>
      <translation>Código de acceso en el tablero</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Who is in which team</source>
      <translation>Quién va en cada equipo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Keys</source>
      <translation>Teclas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Undo: {step}</source>
      <translation>Deshacer: {step}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Redo: {step}</source>
      <translation>Rehacer: {step}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Resume</source>
      <translation>Reanudar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>{command}: not possible at this step.</source>
      <translation>{command}: no es posible en este paso.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Adjust a score or rename a team</source>
      <translation>Ajustar puntos o renombrar un equipo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/commands.py" />
      <source>Rename a player</source>
      <translation>Renombrar a un jugador</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/computer.py" />
      <source>Thinking…</source>
      <translation>Pensando…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/console.py" />
      <source>The game cannot be saved ({trouble}). Play on: saving is tried again every few seconds. Do not close the game while this warning stands.</source>
      <translation>No se puede guardar la partida ({trouble}). Sigue jugando: se reintenta cada pocos segundos. No cierres la partida mientras veas este aviso.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/console.py" />
      <source>The room can see this screen, so answers stay hidden.</source>
      <translation>La sala ve esta pantalla, así que las soluciones quedan ocultas.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Apply</source>
      <translation>Aplicar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>The room will read this</source>
      <translation>La sala lo leerá</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Reason</source>
      <translation>Motivo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Name</source>
      <translation>Nombre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>The game is over. To change a score, first undo its last reveal.</source>
      <translation>La partida ha terminado. Para cambiar una puntuación, deshaz antes la última solución.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Withdraw a team, or let it rejoin</source>
      <translation>Retirar o readmitir a un equipo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>A withdrawn team is skipped, is not asked and cannot win. Its open claim or attack lapses. Its lands stay, undefended. It can rejoin at any time.</source>
      <translation>Un equipo retirado no juega, no responde y no puede ganar. Se anula su reclamación o ataque pendiente. Conserva sus territorios, sin defensa. Puede volver en cualquier momento.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>{team} (withdrawn)</source>
      <translation>{team} (en pausa)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Let it rejoin</source>
      <translation>Readmitir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Withdraw it</source>
      <translation>Retirar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Hand a land to a team</source>
      <translation>Entregar un territorio a un equipo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Hand over</source>
      <translation>Entregar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>free</source>
      <translation>libre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Nobody: the land becomes free</source>
      <translation>Nadie: el territorio queda libre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Land</source>
      <translation>Territorio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>To</source>
      <translation>A</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>End it</source>
      <translation>Terminar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Every pack in the library is in this game already.</source>
      <translation>Todos los paquetes de la biblioteca ya están en esta partida.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Add a pack to this game</source>
      <translation>Añadir un paquete a esta partida</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Add</source>
      <translation>Añadir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>Pack</source>
      <translation>Paquete</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>What counts as right?</source>
      <translation>¿Qué cuenta como acierto?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>The present answer is hidden, and what you type here replaces it.</source>
      <translation>La respuesta actual está oculta; lo que escribas aquí la reemplaza.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/corrections.py" />
      <source>This game is corrected, but its pack no longer has the question.</source>
      <translation>La partida se corrigió, pero su paquete ya no tiene la pregunta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entries.py" />
      <source>That is nearly the answer. Press R if it counts, or W if not.</source>
      <translation>Es casi la respuesta. Pulsa R si vale, o W si no.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entries.py" />
      <source>The other teams are on phones. To answer for one, mark it with ↑ or ↓.</source>
      <translation>Los demás equipos usan teléfono. Para responder por uno, márcalo con ↑ o ↓.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entries.py" />
      <source>Every team has answered. To change one, mark it with ↑ or ↓.</source>
      <translation>Todos han respondido. Para cambiar una respuesta, márcala con ↑ o ↓.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entries.py" />
      <source>{team}: {why} Correct it, or press Esc.</source>
      <translation>{team}: {why} Corrígelo o pulsa Esc.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entries.py" />
      <source>Erase</source>
      <translation>Borrar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entries.py" />
      <source>Next</source>
      <translation>Siguiente</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entry_rows.py" />
      <source>phone</source>
      <translation>teléfono</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entry_rows.py" />
      <source>The answer of {name}</source>
      <translation>Respuesta de {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entry_rows.py" />
      <source>nearly?</source>
      <translation>¿casi?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entry_rows.py" />
      <source>entered</source>
      <translation>anotada</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/entry_rows.py" />
      <source>no answer</source>
      <translation>sin respuesta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>The game should then end at {sooner}, not {later}. You can undo this.</source>
      <translation>Así la partida terminaría a las {sooner}, no a las {later}. Puedes deshacerlo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>Shorten the game?</source>
      <translation>¿Acortar la partida?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>Shorten</source>
      <translation>Acortar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>If the game runs late, the console offers to shorten it.</source>
      <translation>Si la partida se retrasa, la consola ofrece acortarla.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>When must the game be over?</source>
      <translation>¿A qué hora debe terminar la partida?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>Finish by</source>
      <translation>Hora límite</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>No limit</source>
      <translation>Sin límite</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>It is {now} now. Give a later time.</source>
      <translation>Hora actual: {now}. Indica una posterior.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>Expected finish {expected}.</source>
      <translation>Fin previsto: {expected}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>Expected finish {expected}. You have until {due}.</source>
      <translation>Fin previsto: {expected}. Límite: {due}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/console/finish_strip.py" />
      <source>Expected finish {expected}, {n} minutes late.</source>
      <translation>
        <numerusform>Fin previsto: {expected}, {n} minuto tarde.</numerusform>
        <numerusform>Fin previsto: {expected}, {n} minutos tarde.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Paused</source>
      <translation>En pausa</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The game is over</source>
      <translation>Fin de la partida</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Before play</source>
      <translation>Antes de jugar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Choose a {place}</source>
      <translation>Elige {place}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The game is saved at this step. Close it, and continue from Home next time.</source>
      <translation>La partida está guardada en este paso. Ciérrala y continúa otro día desde Inicio.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The board explains {round}.</source>
      <translation>El tablero explica: {round}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The guesses have run out.</source>
      <translation>No quedan estimaciones.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The questions have run out.</source>
      <translation>No quedan preguntas.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Entered something wrong? Undo brings it back. Ctrl+Shift+K corrects it later too.</source>
      <translation>¿Anotaste algo mal? Usa Deshacer. Ctrl+Shift+K también lo corrige más tarde.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The board shows the standings until you close. The report is under Past games.</source>
      <translation>El tablero muestra la clasificación hasta que cierres. El informe está en Partidas jugadas.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Space or Page Down presses the big button. Page Up undoes. F1 lists the keys.</source>
      <translation>Espacio o Av Pág pulsa el botón grande. Re Pág deshace. F1 muestra las teclas.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The board shows who is in which team. Start when everyone has found theirs.</source>
      <translation>El tablero muestra quién va en cada equipo. Empieza cuando todos hayan encontrado el suyo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Teams join by the code on the board. A team with no phone plays without one.</source>
      <translation>Los equipos se unen con el código del tablero. También se puede jugar sin teléfono.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Each team needs paper and a pen, or a phone once Phones are on. The board explains the rules as you go.</source>
      <translation>Cada equipo necesita papel y lápiz, o un teléfono si activas Teléfonos. El tablero explica las reglas sobre la marcha.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>The board explains the rules next.</source>
      <translation>Ahora el tablero explicará las reglas.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Time is up. The clock decides nothing: ask for their choice, or give more time.</source>
      <translation>Se acabó el tiempo. El reloj no decide nada: pide su elección o da más tiempo.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>{n} more guesses</source>
      <translation>
        <numerusform>{n} estimación más</numerusform>
        <numerusform>{n} estimaciones más</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>{n} more questions</source>
      <translation>
        <numerusform>{n} pregunta más</numerusform>
        <numerusform>{n} preguntas más</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>No more guesses are left.</source>
      <translation>No quedan más estimaciones.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>No more questions are left.</source>
      <translation>No quedan más preguntas.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Only {questions}.</source>
      <translation>Solo {questions}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Add a pack, or ask aloud.</source>
      <translation>Añade un paquete o pregunta en voz alta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Ready to start</source>
      <translation>Todo listo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>How to play</source>
      <translation>Cómo se juega</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Next question</source>
      <translation>Siguiente pregunta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Read it out</source>
      <translation>Léela en voz alta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Enter the answers</source>
      <translation>Anota las respuestas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>Revealed</source>
      <translation>Solución a la vista</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/guidance.py" />
      <source>End of the round</source>
      <translation>Fin de la ronda</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/key_editor.py" />
      <source>That is no answer to this question.</source>
      <translation>Eso no vale como respuesta a esta pregunta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/key_editor.py" />
      <source>Type its letter</source>
      <translation>Escribe su letra</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/key_editor.py" />
      <source>Put ; between accepted spellings</source>
      <translation>Separa con ; las grafías aceptadas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Space or Page Down</source>
      <translation>Espacio o Av Pág</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>The big button</source>
      <translation>El botón grande</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Arrows, its name or number</source>
      <translation>Flechas, su nombre o su número</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>0, then Enter</source>
      <translation>0 y Enter</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Pass</source>
      <translation>Pasar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>A number, then Enter</source>
      <translation>Un número y Enter</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>The marked team's number</source>
      <translation>El número del equipo marcado</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>{first} to {last}, or –</source>
      <translation>De {first} a {last}, o –</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>The marked team's answer, or none</source>
      <translation>La respuesta del equipo marcado, o ninguna</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>R or W</source>
      <translation>R o W</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Its words or number are right, or wrong</source>
      <translation>Su texto o número es correcto, o incorrecto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>↑ and ↓</source>
      <translation>↑ y ↓</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Mark another team</source>
      <translation>Marcar otro equipo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>A row's number</source>
      <translation>El número de una fila</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Mark that row, when entering letters</source>
      <translation>Marcar esa fila, al anotar letras</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Backspace</source>
      <translation>Retroceso</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Take back an answer</source>
      <translation>Borrar una respuesta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/keys.py" />
      <source>Read the rules</source>
      <translation>Leer las reglas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/media_panel.py" />
      <source>The question's pictures</source>
      <translation>Imágenes de la pregunta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/media_panel.py" />
      <source>Volume</source>
      <translation>Volumen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/media_panel.py" />
      <source>Reveal</source>
      <translation>Solución</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/media_panel.py" />
      <source>Video</source>
      <translation>Video</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/media_panel.py" />
      <source>Sound</source>
      <translation>Sonido</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/media_panel.py" />
      <source>Muted</source>
      <translation>Sin sonido</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/near_misses.py" />
      <source>Tick those that count. The others are wrong.</source>
      <translation>Marca las que valen. Las demás son incorrectas.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/near_misses.py" />
      <source>The answer is {key}. {how}</source>
      <translation>La respuesta es {key}. {how}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/near_misses.py" />
      <source>Which of these count?</source>
      <translation>¿Cuáles valen?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/near_misses.py" />
      <source>All count</source>
      <translation>Valen todas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones.py" />
      <source>Phones: {trouble} Play goes on with paper.</source>
      <translation>Teléfonos: {trouble} Se sigue en papel.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones.py" />
      <source>No phone has connected yet. It may be the firewall, isolated school Wi-Fi or mobile data, and a hotspot may help. Press Phones for more.</source>
      <translation>Aún no se ha conectado ningún teléfono. Puede ser el firewall, un wifi escolar aislado o los datos móviles; un punto de acceso puede ayudar. Pulsa Teléfonos para saber más.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones.py" />
      <source>Phones: {n}</source>
      <translation>Teléfonos: {n}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Back to the game</source>
      <translation>Volver a la partida</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Phones that have joined</source>
      <translation>Teléfonos unidos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>No phone has joined yet.</source>
      <translation>Aún no se ha unido ningún teléfono.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Remove this phone</source>
      <translation>Quitar este teléfono</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Close the door: no new phone may join</source>
      <translation>Cerrar la entrada a nuevos teléfonos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Start the clock and reveal by itself</source>
      <translation>Reloj y solución automáticos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Turn phones off</source>
      <translation>Desactivar teléfonos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Turn phones on</source>
      <translation>Activar teléfonos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>No phone has connected yet. Why?</source>
      <translation>Aún no se conecta ninguno. ¿Por qué?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>If none can connect</source>
      <translation>Si ninguno se conecta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Teams can answer on phones that share this computer's network. They need no internet, app or account, and any team can stay on paper.</source>
      <translation>Los equipos pueden responder con teléfonos en la misma red que esta computadora. No necesitan internet, app ni cuenta, y cualquier equipo puede seguir en papel.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Teams join at {address}, code {code}.</source>
      <translation>Los equipos entran en {address}, con el código {code}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>{team}, phone {n}</source>
      <translation>{team}, teléfono {n}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>connected</source>
      <translation>conectado</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>away</source>
      <translation>ausente</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Who has joined</source>
      <translation>Quién se ha unido</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/phones_panel.py" />
      <source>Network</source>
      <translation>Red</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/picker.py" />
      <source>Or type {number} and Enter</source>
      <translation>O escribe {number} y Enter</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>The remote's code</source>
      <translation>Código del control remoto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>Renew the code</source>
      <translation>Renovar el código</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>The present remote stops working.</source>
      <translation>El control actual dejará de funcionar.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>Your remote</source>
      <translation>Tu control remoto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>A remote is connected.</source>
      <translation>Hay un control remoto conectado.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>Run the game from your own phone, and enter the paper teams' answers on it.</source>
      <translation>Dirige la partida desde tu teléfono, y anota en él las respuestas en papel.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>Show the remote's code</source>
      <translation>Mostrar el código del control</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>Whoever scans this code can see the answers.</source>
      <translation>Quien escanee este código verá las soluciones.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>If a projector mirrors this screen, unplug it or switch it off first. Whoever scans this code can see the answers.</source>
      <translation>Si un proyector duplica esta pantalla, desconéctalo o apágalo antes. Quien escanee este código verá las soluciones.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>No projector shows this: show the code</source>
      <translation>No se proyecta: mostrar el código</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>The room may see this screen, so the code stays hidden. Give the board a screen of its own (F6), or unplug the projector for a moment.</source>
      <translation>La sala podría ver esta pantalla, así que el código queda oculto. Da al tablero una pantalla propia (F6) o desconecta un momento el proyector.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_code.py" />
      <source>Hide the code</source>
      <translation>Ocultar el código</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_controls.py" />
      <source>Mark each near miss right or wrong first.</source>
      <translation>Decide antes si vale cada respuesta dudosa.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/remote_controls.py" />
      <source>The game is over. Close it on the laptop.</source>
      <translation>La partida ha terminado. Ciérrala en la computadora.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/scores.py" />
      <source>Edit…</source>
      <translation>Editar…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/scores.py" />
      <source>Rejoin</source>
      <translation>Readmitir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/scores.py" />
      <source>{count} in hand</source>
      <translation>{count} en mano</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/scores.py" />
      <source>Rename…</source>
      <translation>Renombrar…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/scores.py" />
      <source>Let {team} rejoin</source>
      <translation>Readmitir a {team}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/scores.py" />
      <source>Each step of the game will be listed here.</source>
      <translation>Aquí aparecerá cada paso de la partida.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/sound_control.py" />
      <source>Game sounds</source>
      <translation>Sonidos del juego</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/step_panel.py" />
      <source>Clock</source>
      <translation>Reloj</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/stepper.py" />
      <source>The computer is thinking…</source>
      <translation>La computadora piensa…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/stepper.py" />
      <source>Let the computer move</source>
      <translation>Que juegue la computadora</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/stepper.py" />
      <source>Page Down</source>
      <translation>Av Pág</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/stepper.py" />
      <source>Space</source>
      <translation>Espacio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/console/top_bar.py" />
      <source>Game  ▾</source>
      <translation>Partida  ▾</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/drawing/photos.py" />
      <source>the picture is damaged</source>
      <translation>la imagen está dañada</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/autosave.py" />
      <source>Your changes are not saved yet. GM Studio keeps trying. {error}</source>
      <translation>Tus cambios aún no se han guardado. GM Studio sigue intentándolo. {error}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/autosave.py" />
      <source>The last changes could not be saved. {error}</source>
      <translation>No se pudieron guardar los últimos cambios. {error}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/autosave.py" />
      <source>Leave anyway?</source>
      <translation>¿Salir de todos modos?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/autosave.py" />
      <source>Leave and lose them</source>
      <translation>Salir y perderlos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/checker.py" />
      <source>Checking…</source>
      <translation>Revisando…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/checker.py" />
      <source>Not checked for problems</source>
      <translation>Sin revisar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>Details…</source>
      <translation>Detalles…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>Share…</source>
      <translation>Compartir…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>Change the details</source>
      <translation>Cambiar los detalles</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>Save</source>
      <translation>Guardar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>Save as…</source>
      <translation>Guardar como…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>GM Studio file</source>
      <translation>Archivo de GM Studio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>Writing {name}…</source>
      <translation>Guardando {name}…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/editor_page.py" />
      <source>Saved {name}.</source>
      <translation>Se guardó {name}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/canvas.py" />
      <source>The grid</source>
      <translation>La cuadrícula</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/canvas.py" />
      <source>Paint</source>
      <translation>Pintar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>About this layout</source>
      <translation>Acerca de este circuito</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Share this layout</source>
      <translation>Compartir este circuito</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Try it</source>
      <translation>Probar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Wall</source>
      <translation>Muro</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Finish</source>
      <translation>Meta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Empty</source>
      <translation>Vacía</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Mirror</source>
      <translation>Simetría</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Columns</source>
      <translation>Columnas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Rows</source>
      <translation>Filas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Size</source>
      <translation>Tamaño</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Layouts</source>
      <translation>Circuitos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>To the finish</source>
      <translation>Hasta la meta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Resize</source>
      <translation>Cambiar el tamaño</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Change a house rule</source>
      <translation>Cambiar una regla propia</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>No way</source>
      <translation>Sin camino</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>No start</source>
      <translation>Falta la salida</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>{n} steps</source>
      <translation>
        <numerusform>{n} paso</numerusform>
        <numerusform>{n} pasos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>It cannot be played yet: {message}.</source>
      <translation>Aún no se puede jugar: {message}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/page.py" />
      <source>Drag to paint; the right button erases. Or use the arrows, with Space or Shift.</source>
      <translation>Arrastra para pintar; el botón derecho borra. O usa las flechas, con Espacio o Shift.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>{n} players</source>
      <translation>
        <numerusform>{n} jugador</numerusform>
        <numerusform>{n} jugadores</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Players in the playtest</source>
      <translation>Jugadores de la simulación</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Games in the playtest</source>
      <translation>Partidas de la simulación</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Run</source>
      <translation>Simular</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Make it fair</source>
      <translation>Equilibrar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Tries other starts and walls. It may take some minutes.</source>
      <translation>Prueba otras salidas y muros. Puede tardar unos minutos.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Playtest</source>
      <translation>Simulación</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Playing…</source>
      <translation>Jugando…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Searching…</source>
      <translation>Buscando…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Trying other starts and walls. An edit ends the search.</source>
      <translation>Probando otras salidas y muros. Editar detiene la búsqueda.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>Not yet: {message}.</source>
      <translation>Aún no: {message}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>The layout has changed. Run the playtest again to compare.</source>
      <translation>El circuito cambió. Repite la simulación para comparar.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/playtest_panel.py" />
      <source>The computer plays every seat, to show whether the layout is fair.</source>
      <translation>La computadora juega por todos para ver si el circuito está equilibrado.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/share_bars.py" />
      <source>was {share}</source>
      <translation>antes {share}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/share_bars.py" />
      <source>Stalled</source>
      <translation>Atascadas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>No colour is clearly ahead.</source>
      <translation>Ningún color tiene una ventaja clara.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>{first} has the advantage over {last}.</source>
      <translation>{first} tiene ventaja sobre {last}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>Wins in {games} games. A game takes about {usual:g} turns each; 1 in 20 takes over {long}.</source>
      <translation>Victorias en {games} partidas. Una partida dura unos {usual:g} turnos por jugador; 1 de cada 20 pasa de {long}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>{n} points</source>
      <translation>
        <numerusform>{n} punto</numerusform>
        <numerusform>{n} puntos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>It is fair already, and unchanged: the shares in {games} games lie within {gap}.</source>
      <translation>Ya está equilibrado y no cambia: en {games} partidas, la diferencia no pasa de {gap}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>Made fair: {changes}. The shares in {games} fresh games lie within {gap}.</source>
      <translation>Equilibrado: {changes}. En {games} partidas nuevas, la diferencia no pasa de {gap}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>The closest stalled in {share} of its games.</source>
      <translation>El mejor se atascó en el {share} de sus partidas.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>The closest had shares {gap} apart.</source>
      <translation>El mejor tenía una diferencia de {gap}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>Try a wider grid, or fewer obstacles.</source>
      <translation>Prueba una cuadrícula más ancha o menos obstáculos.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>Search again, or try a longer way to the finish.</source>
      <translation>Busca otra vez o prueba un camino más largo a la meta.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>Nothing fair was found in {n} other layouts, so yours is unchanged.</source>
      <translation>
        <numerusform>No hubo equilibrio en {n} circuito más, así que el tuyo no cambia.</numerusform>
        <numerusform>No hubo equilibrio en {n} circuitos más, así que el tuyo no cambia.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>{colour} starts on {cell}</source>
      <translation>{colour} sale de {cell}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>{n} walls are added</source>
      <translation>
        <numerusform>se añade {n} muro</numerusform>
        <numerusform>se añaden {n} muros</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/layouts/verdicts.py" />
      <source>{n} walls are removed</source>
      <translation>
        <numerusform>se quita {n} muro</numerusform>
        <numerusform>se quitan {n} muros</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>From the atlas</source>
      <translation>Del atlas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Country</source>
      <translation>País</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Type a country or a continent</source>
      <translation>Escribe un país o un continente</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Countries</source>
      <translation>Países</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>The atlas has no country of that name. Try its first letters.</source>
      <translation>El atlas no tiene ningún país con ese nombre. Prueba con sus primeras letras.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Lands</source>
      <translation>Territorios</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Language</source>
      <translation>Idioma</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Fewer lands…</source>
      <translation>Menos territorios…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Edit it first</source>
      <translation>Editar antes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>So many lands make a long game. Try Fewer lands.</source>
      <translation>Tantos territorios alargan la partida. Prueba Menos territorios.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Merging…</source>
      <translation>Fusionando…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>{count} lands, merged</source>
      <translation>{count} territorios, fusionados</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>{n} lands</source>
      <translation>
        <numerusform>{n} territorio</numerusform>
        <numerusform>{n} territorios</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>The names and the whole board are in {language}.</source>
      <translation>Idioma de los nombres y de todo el tablero: {language}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>The names stay in {language}, whatever the board speaks.</source>
      <translation>Los nombres quedan en {language}, sea cual sea el idioma del tablero.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/atlas_dialog.py" />
      <source>Made with Natural Earth; borders follow ISO 3166 and the UN.</source>
      <translation>Hecho con Natural Earth; las fronteras siguen la ISO 3166 y a la ONU.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Add a border</source>
      <translation>Añadir una frontera</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Remove a border</source>
      <translation>Quitar una frontera</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Widest gap that is still a border</source>
      <translation>Hueco máximo de una frontera</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Find afresh</source>
      <translation>Recalcular</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Measures the gap again, and forgets your corrections</source>
      <translation>Vuelve a medir el hueco y olvida tus correcciones</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>WIDEST GAP THAT IS STILL A BORDER</source>
      <translation>HUECO MÁXIMO DE UNA FRONTERA</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>{n} borders</source>
      <translation>
        <numerusform>{n} frontera</numerusform>
        <numerusform>{n} fronteras</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>{n} sea links</source>
      <translation>
        <numerusform>{n} enlace marítimo</numerusform>
        <numerusform>{n} enlaces marítimos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Click a land to change its borders</source>
      <translation>Haz clic en un territorio para cambiar sus fronteras</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>{land} has {n} neighbours</source>
      <translation>
        <numerusform>{land} tiene {n} vecino</numerusform>
        <numerusform>{land} tiene {n} vecinos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Add…</source>
      <translation>Añadir…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Remove…</source>
      <translation>Quitar…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Change the gap</source>
      <translation>Cambiar el hueco</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Finding…</source>
      <translation>Buscando…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/border_panel.py" />
      <source>Find the borders</source>
      <translation>Buscar las fronteras</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>Draw a rectangle</source>
      <translation>Dibujar un rectángulo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>A grid of lands</source>
      <translation>Cuadrícula de territorios</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>Make the lands</source>
      <translation>Crear territorios</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>One to a line, row by row. Leave it empty for A1, A2, B1 and so on.</source>
      <translation>Uno por línea, fila a fila. Déjalo vacío para A1, A2, B1, etc.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>Names</source>
      <translation>Nombres</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>Draw a grid</source>
      <translation>Dibujar una cuadrícula</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>{n} lands were cropped away. Undo brings them back.</source>
      <translation>
        <numerusform>El recorte quitó {n} territorio. Deshacer lo recupera.</numerusform>
        <numerusform>El recorte quitó {n} territorios. Deshacer los recupera.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/box_tools.py" />
      <source>Crop</source>
      <translation>Recortar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/game_length.py" />
      <source> teams</source>
      <translation> equipos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/game_length.py" />
      <source>Teams</source>
      <translation>Equipos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/game_length.py" />
      <source>A GAME TAKES ABOUT</source>
      <translation>DURACIÓN APROXIMADA</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/game_length.py" />
      <source>With the original rules. Set-up can fit it to a lesson.</source>
      <translation>Con las reglas originales. Al prepararla puedes ajustarla a una clase.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/game_length.py" />
      <source>There are too few lands for {count} castles.</source>
      <translation>Hay pocos territorios para {count} castillos.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/game_length.py" />
      <source>Simulating…</source>
      <translation>Simulando…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/game_length.py" />
      <source>{minutes} min</source>
      <translation>{minutes} min</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Choose lands</source>
      <translation>Elegir territorios</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Join</source>
      <translation>Unir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Keep the picture as the background</source>
      <translation>Mantener la imagen como fondo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Leave the rest as background</source>
      <translation>Dejar el resto como fondo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Left out</source>
      <translation>Omitido</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>LEFT OUT</source>
      <translation>OMITIDO</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Make the map</source>
      <translation>Crear el mapa</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Enter</source>
      <translation>Enter</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>The lands that you have chosen and joined are not stored until the map is made.</source>
      <translation>Los territorios que elegiste y uniste no se guardan hasta crear el mapa.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Leave without making the map?</source>
      <translation>¿Salir sin crear el mapa?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Leave</source>
      <translation>Salir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Layer</source>
      <translation>Capa</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Names from</source>
      <translation>Nombres de</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Choose lands by</source>
      <translation>Elegir por</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Only</source>
      <translation>Solo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Far-off parts</source>
      <translation>Partes lejanas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>TITLE</source>
      <translation>TÍTULO</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>A new map from this {kind}</source>
      <translation>Nuevo mapa a partir de: {kind}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Maps</source>
      <translation>Mapas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>clicks and loops</source>
      <translation>clics y lazos</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>{n} lands, of at most {most}</source>
      <translation>
        <numerusform>{n} territorio, de {most} como máximo</numerusform>
        <numerusform>{n} territorios, de {most} como máximo</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>all</source>
      <translation>todos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Only {wanted}</source>
      <translation>Solo {wanted}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>All lands</source>
      <translation>Todos los territorios</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Read again</source>
      <translation>Volver a leer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Reading…</source>
      <translation>Leyendo…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>New map</source>
      <translation>Nuevo mapa</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Finding the borders…</source>
      <translation>Buscando las fronteras…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Keep them in place</source>
      <translation>Dejarlas en su sitio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Move them into insets</source>
      <translation>Llevarlas a recuadros</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Drop them</source>
      <translation>Quitarlas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Click a region to add or remove it. Drag a loop to keep only what is inside; Shift adds.</source>
      <translation>Haz clic en una región para añadirla o quitarla. Traza un lazo para conservar solo su interior; Shift añade.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/import_page.py" />
      <source>Click two regions to make one land of them.</source>
      <translation>Haz clic en dos regiones para unirlas en un territorio.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Short name</source>
      <translation>Nombre corto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Shown where the full name does not fit</source>
      <translation>Se muestra donde no cabe el nombre completo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Value</source>
      <translation>Valor</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Suggest it for a castle</source>
      <translation>Sugerir como castillo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Make scenery</source>
      <translation>A decorado</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>It is drawn, but not played on</source>
      <translation>Se dibuja, pero no se juega en él</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Delete</source>
      <translation>Eliminar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Duplicate</source>
      <translation>Duplicar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Type its name, then Enter</source>
      <translation>Escribe su nombre y Enter</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Click a land</source>
      <translation>Haz clic en un territorio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Rename</source>
      <translation>Renombrar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Change a land's short name</source>
      <translation>Cambiar el nombre corto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Change a land's value</source>
      <translation>Cambiar el valor de un territorio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Suggest a castle</source>
      <translation>Sugerir un castillo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_panel.py" />
      <source>Suggest no castle</source>
      <translation>No sugerir castillo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_tools.py" />
      <source>Make a land</source>
      <translation>Crear un territorio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_tools.py" />
      <source>Move a land</source>
      <translation>Mover un territorio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_tools.py" />
      <source>Move a circle</source>
      <translation>Mover una ficha</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_tools.py" />
      <source>Move a name</source>
      <translation>Mover un nombre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_tools.py" />
      <source>Merge</source>
      <translation>Fusionar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_tools.py" />
      <source>{one} and {other} are no longer neighbours.</source>
      <translation>{one} y {other} ya no son vecinos.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/land_tools.py" />
      <source>{one} and {other} are now neighbours.</source>
      <translation>{one} y {other} ahora son vecinos.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_controls.py" />
      <source>Merges neighbours, down to as many lands as you want</source>
      <translation>Fusiona vecinos hasta dejar los territorios que quieras</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/maps/merge_controls.py" />
      <source>Merge to {n} lands</source>
      <translation>
        <numerusform>Reducir a {n} territorio</numerusform>
        <numerusform>Reducir a {n} territorios</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_controls.py" />
      <source>{count} lands are now {name}.</source>
      <translation>{count} territorios son ahora {name}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>Fewer lands</source>
      <translation>Menos territorios</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>Nothing</source>
      <translation>Nada</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>Join lands with the same</source>
      <translation>Unir territorios con igual</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>Point at a land to see what it is made of.</source>
      <translation>Señala un territorio para ver de qué se compone.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>and {count} more</source>
      <translation>y {count} más</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>Neighbours merge into lands of like size. Fewer lands make a shorter game.</source>
      <translation>Los vecinos se fusionan en territorios de tamaño similar. Con menos, la partida es más corta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>FIRST JOIN LANDS WITH THE SAME</source>
      <translation>UNIR PRIMERO LOS DE IGUAL</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>of {count}</source>
      <translation>de {count}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>LANDS</source>
      <translation>TERRITORIOS</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/merge_dialog.py" />
      <source>name, less North or South</source>
      <translation>nombre, sin Norte ni Sur</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>About this map</source>
      <translation>Acerca de este mapa</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>Share this map</source>
      <translation>Compartir este mapa</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>Play</source>
      <translation>Jugar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>As the room sees it</source>
      <translation>Como lo ve la sala</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>Simplify</source>
      <translation>Simplificar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>Fewer points in every outline, with no gaps opened</source>
      <translation>Menos puntos en cada contorno, sin abrir huecos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>Draw the first land on the sheet.</source>
      <translation>Dibuja el primer territorio en la hoja.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>The board at the start of a game for four teams.</source>
      <translation>El tablero al empezar una partida de cuatro equipos.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>castle</source>
      <translation>castillo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>No borders</source>
      <translation>Sin fronteras</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/page.py" />
      <source>From {before} points to {after}.</source>
      <translation>De {before} puntos a {after}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/region_picker.py" />
      <source>Add or remove a land</source>
      <translation>Añadir o quitar un territorio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/region_picker.py" />
      <source>Join two regions</source>
      <translation>Unir dos regiones</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/region_picker.py" />
      <source>Lasso</source>
      <translation>Lazo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/shape_tools.py" />
      <source>Move a point</source>
      <translation>Mover un punto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/shape_tools.py" />
      <source>Remove a point</source>
      <translation>Quitar un punto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/shape_tools.py" />
      <source>Draw a land</source>
      <translation>Dibujar un territorio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/shape_tools.py" />
      <source>Split a land</source>
      <translation>Dividir un territorio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Select</source>
      <translation>Elegir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Click a land, then drag its circle or its name. Shift and a drag moves the land. A double click on scenery makes it a land. Shift and clicks select several, and M merges them.</source>
      <translation>Haz clic en un territorio y arrastra su ficha o su nombre. Con Shift se arrastra el territorio. Un doble clic convierte el decorado en territorio. Shift+clic elige varios, y M los fusiona.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Points</source>
      <comment>tool</comment>
      <translation>Puntos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Drag a point, or an edge to make one. Neighbours follow. A double click removes a point.</source>
      <translation>Arrastra un punto, o un borde para crear uno. Los vecinos se ajustan. Un doble clic quita un punto.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Draw</source>
      <comment>tool</comment>
      <translation>Dibujar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Drag around a new land, or click its corners and press Enter. It stops at its neighbours' borders. Shift keeps a line straight.</source>
      <translation>Traza un territorio nuevo, o haz clic en sus esquinas y pulsa Enter. Se detiene en las fronteras vecinas. Shift mantiene la línea recta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Rectangle</source>
      <translation>Rectángulo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Drag from corner to corner. It lines up with its neighbours, and stops at their borders. Shift makes a square.</source>
      <translation>Arrastra de esquina a esquina. Se alinea con sus vecinos y se detiene en sus fronteras. Shift hace un cuadrado.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Grid</source>
      <translation>Cuadrícula</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Drag over the place for rows and columns of lands, such as a classroom's desks.</source>
      <translation>Arrastra para crear filas y columnas de territorios, como las mesas de un aula.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Drag around the part of the map to keep. Enter trims the sheet to its lands.</source>
      <translation>Rodea la parte del mapa que quieras conservar. Enter ajusta la hoja a sus territorios.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Split</source>
      <translation>Dividir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Drag a line across a land, or click along it and press Enter. Shift keeps it straight.</source>
      <translation>Traza una línea a través de un territorio, o márcala con clics y pulsa Enter. Shift la mantiene recta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Click the land that keeps its name, and then the one that joins it. Or select several with Shift and clicks, and press M.</source>
      <translation>Haz clic en el territorio que conserva su nombre y luego en el que se le une. O elige varios con Shift+clic y pulsa M.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Borders</source>
      <translation>Fronteras</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tool_words.py" />
      <source>Click two lands to add or remove their border. Dashed lines cross the sea.</source>
      <translation>Haz clic en dos territorios para añadir o quitar su frontera. Las líneas discontinuas cruzan el mar.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Picture to trace</source>
      <translation>Imagen para calcar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Choose a picture…</source>
      <translation>Elegir una imagen…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Show it on the board too</source>
      <translation>Mostrarla en el tablero</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Remove the picture</source>
      <translation>Quitar la imagen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>A picture to trace</source>
      <translation>Una imagen para calcar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Show the picture on the board</source>
      <translation>Mostrar la imagen en el tablero</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Keep the picture off the board</source>
      <translation>No mostrar la imagen en el tablero</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Add a picture</source>
      <translation>Añadir una imagen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>The room sees the picture behind the lands.</source>
      <translation>La sala ve la imagen detrás de los territorios.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/tracing.py" />
      <source>Draw over the picture. Only you see it: it is not on the board.</source>
      <translation>Dibuja sobre la imagen. Solo la ves tú: no sale en el tablero.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/viewport.py" />
      <source>Map</source>
      <translation>Mapa</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/viewport.py" />
      <source>Zoom out</source>
      <translation>Alejar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/viewport.py" />
      <source>Zoom in</source>
      <translation>Acercar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/viewport.py" />
      <source>Fit</source>
      <translation>Ajustar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/maps/viewport.py" />
      <source>Fit the whole map</source>
      <translation>Ver todo el mapa</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/problem_list.py" />
      <source>Check now</source>
      <translation>Revisar ahora</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/problem_list.py" />
      <source>Problems</source>
      <translation>Problemas</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/problem_list.py" />
      <source>{n} problems</source>
      <translation>
        <numerusform>{n} problema</numerusform>
        <numerusform>{n} problemas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/problem_list.py" />
      <source>✓ No problems</source>
      <translation>✓ Sin problemas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Tag…</source>
      <translation>Etiquetar…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Move…</source>
      <translation>Mover…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Copy…</source>
      <translation>Copiar…</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Deleted {n} questions. Undo takes that back.</source>
      <translation>
        <numerusform>{n} pregunta eliminada. Puedes deshacerlo.</numerusform>
        <numerusform>{n} preguntas eliminadas. Puedes deshacerlo.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Delete {n} questions</source>
      <translation>
        <numerusform>Eliminar {n} pregunta</numerusform>
        <numerusform>Eliminar {n} preguntas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Tag {n} questions</source>
      <translation>
        <numerusform>Etiquetar {n} pregunta</numerusform>
        <numerusform>Etiquetar {n} preguntas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>With commas between</source>
      <translation>Separadas por comas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Remove</source>
      <translation>Quitar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>As it is</source>
      <translation>Sin cambios</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>None</source>
      <translation>Ninguna</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Add tags</source>
      <translation>Añadir etiquetas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Remove tags</source>
      <translation>Quitar etiquetas</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Move {n} questions</source>
      <translation>
        <numerusform>Mover {n} pregunta</numerusform>
        <numerusform>Mover {n} preguntas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Copy {n} questions</source>
      <translation>
        <numerusform>Copiar {n} pregunta</numerusform>
        <numerusform>Copiar {n} preguntas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Moved {n} questions to {pack}.</source>
      <translation>
        <numerusform>{n} pregunta movida a {pack}.</numerusform>
        <numerusform>{n} preguntas movidas a {pack}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/bulk.py" />
      <source>Copied {n} questions to {pack}.</source>
      <translation>
        <numerusform>{n} pregunta copiada a {pack}.</numerusform>
        <numerusform>{n} preguntas copiadas a {pack}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>Play</source>
      <comment>clip</comment>
      <translation>Reproducir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>Start</source>
      <comment>clip</comment>
      <translation>Inicio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>End</source>
      <translation>Fin</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>its end</source>
      <translation>el final</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>from</source>
      <translation>de</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>to</source>
      <translation>a</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>the clip is over by {time}</source>
      <translation>el clip termina en {time}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/clip_row.py" />
      <source>the end must come after the start</source>
      <translation>el fin debe ser posterior al inicio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>In questions, options, worded answers, units, notes and sources.</source>
      <translation>En preguntas, opciones, respuestas de texto, unidades, notas y fuentes.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Find and replace</source>
      <translation>Buscar y reemplazar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Find</source>
      <translation>Buscar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>This pack</source>
      <translation>Este paquete</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>The whole library</source>
      <translation>Toda la biblioteca</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Match the case</source>
      <translation>Distinguir mayúsculas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Whole words only</source>
      <translation>Solo palabras completas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Replace with</source>
      <translation>Reemplazar por</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>In</source>
      <translation>En</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Type what to find.</source>
      <translation>Escribe qué buscar.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>{n} questions stay as they are: each would lose its text, its answer or an option.</source>
      <translation>
        <numerusform>{n} pregunta no cambia: perdería su texto, su respuesta o una opción.</numerusform>
        <numerusform>{n} preguntas no cambian: perderían su texto, su respuesta o una opción.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>There is no “{words}” to replace.</source>
      <translation>No hay ningún «{words}» que reemplazar.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>{places} in {questions}</source>
      <translation>{places} en {questions}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>{n} places</source>
      <translation>
        <numerusform>{n} coincidencia</numerusform>
        <numerusform>{n} coincidencias</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Replace “{old}” with “{new}”</source>
      <translation>Reemplazar «{old}» por «{new}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Replace</source>
      <translation>Reemplazar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/find_replace.py" />
      <source>Replaced {count}. Undo takes that back.</source>
      <translation>Reemplazo hecho: {count}. Puedes deshacerlo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Ctrl+K goes to the next kind</source>
      <translation>Ctrl+K pasa al tipo siguiente</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>True/false</source>
      <translation>V/F</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>It is true</source>
      <translation>Es verdadero</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>It is false</source>
      <translation>Es falso</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Media</source>
      <translation>Multimedia</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>You can also drop a picture, a sound or a video here</source>
      <translation>También puedes soltar aquí una imagen, un sonido o un video</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>The question</source>
      <translation>La pregunta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source> s</source>
      <translation> s</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Usual time</source>
      <translation>Tiempo normal</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Seconds</source>
      <translation>Segundos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>This question's own seconds, in place of the session's</source>
      <translation>Segundos de esta pregunta, en lugar de los de la sesión</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Note</source>
      <translation>Nota</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>A note for after the reveal</source>
      <translation>Una nota para después de la solución</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Tags, with commas between</source>
      <translation>Etiquetas, separadas por comas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Keep the order</source>
      <translation>Orden fijo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Otherwise each game shuffles the options</source>
      <translation>Si no, cada partida baraja las opciones</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Type between the braces. Tab goes on.</source>
      <translation>Escribe entre las llaves. Tab avanza.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/form.py" />
      <source>Enter goes to the next field, and then to the next question.</source>
      <translation>Enter pasa al campo siguiente, y luego a la pregunta siguiente.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/formula_bar.py" />
      <source>Power</source>
      <translation>Potencia</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/formula_bar.py" />
      <source>Index</source>
      <translation>Subíndice</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/formula_bar.py" />
      <source>Fraction</source>
      <translation>Fracción</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/formula_bar.py" />
      <source>Root</source>
      <translation>Raíz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/formula_bar.py" />
      <source>Symbols</source>
      <translation>Símbolos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/formula_bar.py" />
      <source>As formula: Ctrl+M</source>
      <translation>Como fórmula: Ctrl+M</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/formula_bar.py" />
      <source>Make it a formula</source>
      <translation>Convertir en fórmula</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>The clipboard</source>
      <translation>El portapapeles</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>{name} was not added: you had left its question.</source>
      <translation>No se añadió {name}: ya habías salido de su pregunta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>Reading {name}…</source>
      <translation>Leyendo {name}…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>Choose the question that {name} is for first.</source>
      <translation>Elige primero la pregunta para {name}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>A picture…</source>
      <translation>Una imagen…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>Remove the clip</source>
      <translation>Quitar el clip</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>A sound or video…</source>
      <translation>Un sonido o video…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>A picture for the reveal…</source>
      <translation>Una imagen para la solución…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>Remove the reveal's picture</source>
      <translation>Quitar la imagen de la solución</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>A picture for option {letter}…</source>
      <translation>Una imagen para la opción {letter}…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>Remove option {letter}'s picture</source>
      <translation>Quitar la imagen de la opción {letter}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>Sound and video ({patterns})</source>
      <translation>Sonido y video ({patterns})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/media.py" />
      <source>Add a sound or video</source>
      <translation>Añadir un sonido o video</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_choice.py" />
      <source>A pack needs a title.</source>
      <translation>El paquete necesita un título.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_choice.py" />
      <source>A new pack</source>
      <translation>Un paquete nuevo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_choice.py" />
      <source>Title of the new pack</source>
      <translation>Título del nuevo paquete</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_choice.py" />
      <source>Its title</source>
      <translation>Su título</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_edits.py" />
      <source>New pack {title}</source>
      <translation>Nuevo paquete {title}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/editors/questions/pack_edits.py" />
      <source>Saving {n} questions…</source>
      <translation>
        <numerusform>Guardando {n} pregunta…</numerusform>
        <numerusform>Guardando {n} preguntas…</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_edits.py" />
      <source>The change could not be saved. {error}</source>
      <translation>No se pudo guardar el cambio. {error}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_list.py" />
      <source>Packs</source>
      <translation>Paquetes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_list.py" />
      <source>All questions</source>
      <translation>Todas las preguntas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_problems.py" />
      <source>(no text)</source>
      <translation>(sin texto)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/pack_problems.py" />
      <source>no font on this computer has {characters}</source>
      <translation>ninguna fuente de esta computadora tiene {characters}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>{selected} of {listed} selected</source>
      <translation>Selección: {selected} de {listed}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Type the first question, paste some rows, or drop a file.</source>
      <translation>Escribe la primera pregunta, pega unas filas o suelta un archivo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>{title} is in the bin. Undo brings it back.</source>
      <translation>{title} está en la papelera. Puedes deshacerlo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Delete {title}</source>
      <translation>Eliminar {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Import</source>
      <translation>Importar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>From a file…</source>
      <translation>De un archivo…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>From the clipboard</source>
      <translation>Del portapapeles</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Save a blank spreadsheet to fill in…</source>
      <translation>Guardar una hoja en blanco para completar…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Play this pack</source>
      <translation>Jugar este paquete</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>New pack</source>
      <translation>Nuevo paquete</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Title and details…</source>
      <translation>Título y detalles…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Find and replace…</source>
      <translation>Buscar y reemplazar…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Earlier versions…</source>
      <translation>Versiones anteriores…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>Delete this pack</source>
      <translation>Eliminar este paquete</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/page.py" />
      <source>New question</source>
      <translation>Nueva pregunta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/question_pane.py" />
      <source>Edit a question</source>
      <translation>Editar una pregunta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/reordering.py" />
      <source>Open a pack to change the order of its questions.</source>
      <translation>Abre un paquete para cambiar el orden de sus preguntas.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>Make it</source>
      <translation>Crear</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>Rivers of Europe, for example</source>
      <translation>Por ejemplo, Ríos de Europa</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>About this pack</source>
      <translation>Acerca de este paquete</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>Colleagues can edit a GM Studio pack and send it back; their changes merge with yours.</source>
      <translation>Tus colegas pueden editar un paquete de GM Studio y devolverlo; sus cambios se fusionan con los tuyos.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>Share this pack</source>
      <translation>Compartir este paquete</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>File</source>
      <translation>Archivo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>Saved {name}. Fill it in, and drop it on this window.</source>
      <translation>Se guardó {name}. Complétalo y suéltalo en esta ventana.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>The language is a code such as en, de or pt-BR.</source>
      <translation>El idioma es un código como en, de o pt-BR.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/sharing.py" />
      <source>Details of {title}</source>
      <translation>Detalles de {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/questions/thumbnails.py" />
      <source>Its picture. Media removes it.</source>
      <translation>Su imagen. Se quita desde Medios.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>Description</source>
      <translation>Descripción</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>Authors</source>
      <translation>Autores</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>Licence</source>
      <translation>Licencia</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>CC-BY-4.0, for example</source>
      <translation>Por ejemplo, CC-BY-4.0</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>Where it comes from</source>
      <translation>De dónde procede</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>A code such as en, de or pt-BR</source>
      <translation>Un código como en, de o pt-BR</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>Version</source>
      <translation>Versión</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>1, for example</source>
      <translation>Por ejemplo, 1</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/saving.py" />
      <source>All rights reserved</source>
      <translation>Todos los derechos reservados</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/editors/undo.py" />
      <source>Drop the unsaved changes</source>
      <translation>Descartar los cambios sin guardar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>MINUTES</source>
      <translation>MINUTOS</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>QUESTIONS</source>
      <translation>PREGUNTAS</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>GUESSES</source>
      <translation>ESTIMACIONES</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>LONGEST WAIT</source>
      <translation>ESPERA MÁX.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source> min</source>
      <translation> min</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>Minutes for the game</source>
      <translation>Minutos para la partida</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>Fair castles</source>
      <translation>Castillos justos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>Fit to my questions</source>
      <translation>Ajustar a mis preguntas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>A typical game takes {typical} minutes, and you have {limit}.</source>
      <translation>Una partida típica dura {typical} minutos, y tienes {limit}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>Fit to {n} minutes</source>
      <translation>
        <numerusform>Ajustar a {n} minuto</numerusform>
        <numerusform>Ajustar a {n} minutos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>{minutes} if it runs slow</source>
      <translation>{minutes} si va lento</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>need {need}, have {have}</source>
      <translation>pide {need}, hay {have}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>up to {minutes} min</source>
      <translation>hasta {minutes} min</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/forecast_panel.py" />
      <source>From {n} simulated games.</source>
      <translation>
        <numerusform>Según {n} partida simulada.</numerusform>
        <numerusform>Según {n} partidas simuladas.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Circles</source>
      <translation>Fichas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/picker.py" />
      <source>Lands that can be chosen</source>
      <translation>Territorios que se pueden elegir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/picker.py" />
      <source>Click a land, use the arrow keys, or type its number or name. Enter chooses.</source>
      <translation>Haz clic en un territorio, usa las flechas o escribe su número o nombre. Enter elige.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/picker.py" />
      <source>{name} cannot be chosen</source>
      <translation>No se puede elegir {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/picker.py" />
      <source>{verb} a land</source>
      <translation>{verb} un territorio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/picker.py" />
      <source>{verb} {land}</source>
      <translation>{verb} {land}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/picker.py" />
      <source>No land is called or numbered “{typed}”.</source>
      <translation>Ningún territorio tiene el nombre o número «{typed}».</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Clocks</source>
      <translation>Relojes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Choosing a land</source>
      <translation>Elegir territorio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>House rules</source>
      <translation>Reglas propias</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>With nothing at stake</source>
      <translation>Sin nada en juego</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>A team watches</source>
      <translation>El equipo mira</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Answers for a mark</source>
      <translation>Juega por una marca</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Guesses</source>
      <translation>Estimaciones</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Are asked</source>
      <translation>Sí</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>None are asked</source>
      <translation>No</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Who starts a turn</source>
      <translation>Quién abre el turno</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>The next team</source>
      <translation>El equipo siguiente</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>The same team</source>
      <translation>El mismo equipo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Lowest score</source>
      <translation>El de menos puntos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Expansion turns</source>
      <translation>Turnos de Expansión</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>A boxed-in team</source>
      <translation>Un equipo sin salida</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Is skipped</source>
      <translation>No juega</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Claims anywhere</source>
      <translation>Reclama donde sea</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Tied guesses</source>
      <translation>Empate al estimar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Guess again</source>
      <translation>Otra estimación</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>All take a land</source>
      <translation>Todos ocupan uno</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>A guess wins</source>
      <translation>Una estimación gana</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>One land</source>
      <translation>Un territorio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Two; second gets one</source>
      <translation>Dos; el segundo, uno</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>War turns</source>
      <translation>Turnos de Guerra</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Questions in all</source>
      <translation>Preguntas en total</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Attacks</source>
      <translation>Ataques</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>One duel at a time</source>
      <translation>Duelo a duelo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>All on one question</source>
      <translation>Todos a la vez</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Castles</source>
      <translation>Castillos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Can be besieged</source>
      <translation>Se pueden asediar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Are safe</source>
      <translation>Están a salvo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Fall with all lands</source>
      <translation>Caen con todo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Circles on a castle</source>
      <translation>Fichas por castillo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Original rules</source>
      <translation>Reglas originales</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Whole class</source>
      <translation>Toda la clase</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Presets</source>
      <translation>Modos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Guesses and duels. Best for up to four teams.</source>
      <translation>Estimaciones y duelos. Ideal hasta cuatro equipos.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Every team answers every question.</source>
      <translation>Todos los equipos responden a todo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rules.py" />
      <source>Your own mix of rules.</source>
      <translation>Tu propia mezcla de reglas.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>From the atlas…</source>
      <translation>Del atlas…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>Rules and clocks</source>
      <translation>Reglas y relojes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>Set up Conquest</source>
      <translation>Preparar Conquista</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>This session's map has been deleted, so another is chosen.</source>
      <translation>El mapa de esta sesión se eliminó, así que se eligió otro.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>Reading past games…</source>
      <translation>Leyendo partidas anteriores…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>The library has no map. Make one from Home.</source>
      <translation>La biblioteca no tiene mapas. Crea uno desde Inicio.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>Each castle shows its chance. Click a land to put {team} there.</source>
      <translation>Cada castillo muestra su probabilidad. Haz clic en un territorio para situar a {team}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>Trying it in simulated games…</source>
      <translation>Probando con partidas simuladas…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>Nothing fits, so this is the shortest game.</source>
      <translation>Nada encaja, así que esta es la partida más corta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>About {minutes}, with {expansion} of Expansion and {war} of War.</source>
      <translation>Cerca de {minutes}, con {expansion} de Expansión y {war} de Guerra.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>{n} minutes</source>
      <translation>
        <numerusform>{n} minuto</numerusform>
        <numerusform>{n} minutos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>{n} turns</source>
      <translation>
        <numerusform>{n} turno</numerusform>
        <numerusform>{n} turnos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>All attack on one question.</source>
      <translation>Todos atacan con una sola pregunta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>A guess wins one land.</source>
      <translation>Una estimación gana un territorio.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>The best guess wins two lands, and the second one.</source>
      <translation>La mejor estimación gana dos territorios; la segunda, uno.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>The game asks {n} right-or-wrong questions, in about {minutes}.</source>
      <translation>
        <numerusform>La partida hace {n} pregunta de acierto o fallo, en cerca de {minutes}.</numerusform>
        <numerusform>La partida hace {n} preguntas de acierto o fallo, en cerca de {minutes}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>No guess is asked.</source>
      <translation>No hay estimaciones.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>No even start was found. At best, the chances run from {low} to {high}.</source>
      <translation>No se halló un inicio equilibrado. En el mejor caso, las probabilidades van del {low} al {high}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/setup_page.py" />
      <source>Confirmed on fresh games: the chances run from {low} to {high}.</source>
      <translation>Confirmado con partidas nuevas: las probabilidades van del {low} al {high}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Triangle</source>
      <translation>Triángulo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Square</source>
      <translation>Cuadrado</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Diamond</source>
      <translation>Rombo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Star</source>
      <translation>Estrella</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Cross</source>
      <translation>Cruz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Heart</source>
      <translation>Corazón</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Moon</source>
      <translation>Luna</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Ring</source>
      <translation>Anillo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Symbol of team {number}</source>
      <translation>Símbolo del equipo {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Name of team {number}</source>
      <translation>Nombre del equipo {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Castle of team {number}</source>
      <translation>Castillo del equipo {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>teams</source>
      <translation>equipos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Castles far apart</source>
      <translation>Castillos alejados</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Auto: {land}</source>
      <translation>Auto: {land}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Automatic</source>
      <translation>Automático</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>{n} pupils…</source>
      <translation>
        <numerusform>{n} alumno…</numerusform>
        <numerusform>{n} alumnos…</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/teams.py" />
      <source>Class list…</source>
      <translation>Lista de clase…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/length_label.py" />
      <source>From games between computer players, at an assumed pace.</source>
      <translation>Según partidas entre computadoras, a un ritmo supuesto.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>OR ENTER A REAL DIE</source>
      <translation>O ANOTA UN DADO REAL</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>The die shows {typed}</source>
      <translation>El dado marca {typed}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Roll the die</source>
      <translation>Tirar el dado</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Choose a cell</source>
      <translation>Elige una casilla</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Shift {source} to {name}</source>
      <translation>Mover {source} a {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Pick up {name}</source>
      <translation>Levantar {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Place on {name}</source>
      <translation>Poner en {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Swap with {name}</source>
      <translation>Cambiar con {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Step to {name}</source>
      <translation>Ir a {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Space rolls on the board. For a real die, type its number and Enter.</source>
      <translation>Espacio tira en el tablero. Con un dado real, escribe su número y Enter.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Now choose where it goes. Esc puts it down again.</source>
      <translation>Ahora elige adónde va. Esc lo deja donde estaba.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>Click a cell, use the arrow keys, or type it, as in d4. Enter chooses.</source>
      <translation>Haz clic en una casilla, usa las flechas o escríbela, como d4. Enter elige.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>To shift an obstacle, choose it first, or drag it.</source>
      <translation>Para mover un obstáculo, elígelo primero o arrástralo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/picker.py" />
      <source>The board has no cell “{typed}”.</source>
      <translation>El tablero no tiene la casilla «{typed}».</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Computer: {level}</source>
      <translation>Computadora: {level}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>A person</source>
      <translation>Una persona</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Name of player {number}</source>
      <translation>Nombre del jugador {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Who plays as player {number}</source>
      <translation>Quién es el jugador {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Draw pupils</source>
      <translation>Sortear alumnos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Nobody is drawn again until all have had a turn.</source>
      <translation>Nadie repite hasta que hayan jugado todos.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>players</source>
      <translation>jugadores</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Roll dice for the colours</source>
      <translation>Sortear colores con dados</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Players</source>
      <translation>Jugadores</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/players.py" />
      <source>Player {number}</source>
      <translation>Jugador {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Obstacles each</source>
      <translation>Obstáculos por jugador</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Most in a row</source>
      <translation>Máximo por fila</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Steps</source>
      <translation>Pasos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Diagonal too</source>
      <translation>También diagonal</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Straight only</source>
      <translation>Solo rectos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>A player shifts</source>
      <translation>Un jugador mueve</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Own obstacles</source>
      <translation>Sus obstáculos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Any obstacle</source>
      <translation>Cualquier obstáculo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>The finish</source>
      <translation>La meta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Can be blocked</source>
      <translation>Se puede bloquear</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Stays free</source>
      <translation>Queda libre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Turns each</source>
      <translation>Turnos por jugador</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>An answer earns</source>
      <translation>Un acierto da</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>No questions</source>
      <translation>Sin preguntas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>The obstacle</source>
      <translation>El obstáculo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>The whole turn</source>
      <translation>Todo el turno</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>A question is for</source>
      <translation>La pregunta es para</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>The player at it</source>
      <translation>El jugador de turno</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>All, for the report</source>
      <translation>Todos, para el informe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>Each turn</source>
      <translation>Cada turno</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rules.py" />
      <source>A question</source>
      <translation>Una pregunta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/setup_page.py" />
      <source>Layout</source>
      <translation>Circuito</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/setup_page.py" />
      <source>Set up Escape</source>
      <translation>Preparar Fuga</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/setup_page.py" />
      <source>This session's layout has been deleted, so another is chosen.</source>
      <translation>El circuito de esta sesión se eliminó, así que se eligió otro.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/setup_page.py" />
      <source>Use {title}, which is balanced for three</source>
      <translation>Usar {title}, equilibrado para tres</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/setup_page.py" />
      <source>The library has no layout. Make one from Home.</source>
      <translation>La biblioteca no tiene circuitos. Crea uno desde Inicio.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/quiz/cover.py" />
      <source>{n} ROUNDS</source>
      <translation>
        <numerusform>{n} RONDA</numerusform>
        <numerusform>{n} RONDAS</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/paper.py" />
      <source>Answer sheets</source>
      <translation>Hojas de respuestas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Rounds</source>
      <translation>Rondas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Tick a pack for each round.</source>
      <translation>Marca un paquete para cada ronda.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Earlier</source>
      <translation>Antes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Later</source>
      <translation>Después</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>All</source>
      <translation>Todas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>As in the pack</source>
      <translation>Como en el paquete</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Shuffled, fresh ones first</source>
      <translation>Al azar, primero las nuevas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>No clock</source>
      <translation>Sin reloj</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>A rough figure, from the clocks and the number of teams.</source>
      <translation>Cifra aproximada, según los relojes y el número de equipos.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Questions a round</source>
      <translation>Preguntas por ronda</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Their order</source>
      <translation>Su orden</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Clock for a question</source>
      <translation>Reloj por pregunta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Clock for a guess</source>
      <translation>Reloj por estimación</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>Set up Quiz</source>
      <translation>Preparar Concurso</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>{pack} has no such questions, so its round is left out.</source>
      <translation>{pack} no tiene preguntas así, y su ronda se omite.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>A round has at most {most} questions, and {pack} has more.</source>
      <translation>Una ronda tiene como máximo {most} preguntas, y {pack} tiene más.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/setup_page.py" />
      <source>{asked} of its {count} questions</source>
      <translation>{asked} de sus {count} preguntas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/teams.py" />
      <source>Number of teams</source>
      <translation>Número de equipos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/teams.py" />
      <source>Single players</source>
      <translation>Individual</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/teams.py" />
      <source>Who plays</source>
      <translation>Quién juega</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/teams.py" />
      <source>A quiz has {least} to {most} players, and this list has {count}.</source>
      <translation>Un concurso tiene de {least} a {most} jugadores, y esta lista tiene {count}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/card_editor.py" />
      <source>Option {letter}</source>
      <translation>Opción {letter}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/card_editor.py" />
      <source>Add an option</source>
      <translation>Añadir una opción</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/card_editor.py" />
      <source>Done</source>
      <translation>Listo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/card_editor.py" />
      <source>An empty option is removed.</source>
      <translation>Las opciones vacías se quitan.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>The document</source>
      <translation>El documento</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>Lets no line like it follow (L)</source>
      <translation>No cambia las líneas parecidas (L)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>This is</source>
      <translation>Esto es</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>{count} more changed. Only this line</source>
      <translation>Cambiaron {count} más. Solo esta línea</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>left out</source>
      <translation>omitida</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>question</source>
      <translation>pregunta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>answer</source>
      <translation>respuesta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>right</source>
      <translation>correcta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>option</source>
      <translation>opción</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>a question</source>
      <translation>una pregunta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>an option</source>
      <translation>una opción</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>the answer</source>
      <translation>la respuesta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/document_page.py" />
      <source>more of the line above</source>
      <translation>parte de la línea anterior</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Import {name}</source>
      <translation>Importar {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Import from the clipboard</source>
      <translation>Importar del portapapeles</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Reading from the clipboard…</source>
      <translation>Leyendo el portapapeles…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>My questions</source>
      <translation>Mis preguntas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Open {name}</source>
      <translation>Abrir {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Comparing…</source>
      <translation>Comparando…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Your last changes must be saved first. {error}</source>
      <translation>Antes hay que guardar tus últimos cambios. {error}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Merge into {title}</source>
      <translation>Fusionar con {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Taken into the library: {titles}.</source>
      <translation>Se añadió a la biblioteca: {titles}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Saving…</source>
      <translation>Guardando…</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>{n} questions stored in {pack}.</source>
      <translation>
        <numerusform>{n} pregunta guardada en {pack}.</numerusform>
        <numerusform>{n} preguntas guardadas en {pack}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/importer.py" />
      <source>Preparing…</source>
      <translation>Preparando…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>Answer key</source>
      <translation>Solucionario</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>1-B 2-C 3-A, or BCA, or one answer on each line</source>
      <translation>1-B 2-C 3-A, o BCA, o una respuesta por línea</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>What the key would set</source>
      <translation>Lo que fijaría el solucionario</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>Type or paste the key above, and check it here.</source>
      <translation>Escribe o pega arriba el solucionario y revísalo aquí.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>Back</source>
      <translation>Atrás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>Sets these keys</source>
      <translation>Fija estas soluciones</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>{n} answers do not fit.</source>
      <translation>
        <numerusform>{n} respuesta no encaja.</numerusform>
        <numerusform>{n} respuestas no encajan.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>Set {n} keys</source>
      <translation>
        <numerusform>Fijar {n} solución</numerusform>
        <numerusform>Fijar {n} soluciones</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/key_panel.py" />
      <source>as it is already</source>
      <translation>ya está así</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Answer key…</source>
      <translation>Solucionario…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Type or paste the keys of all open questions</source>
      <translation>Escribe o pega las soluciones de todas las preguntas pendientes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Take it in and edit it</source>
      <translation>Importar y editar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Not so?</source>
      <translation>¿No es así?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Takes those keys away, so that you can set them</source>
      <translation>Quita esas soluciones para que las fijes tú</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Kind of the numbers</source>
      <translation>Tipo de los números</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Duplicates</source>
      <translation>Duplicadas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Into</source>
      <translation>En</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Go to the next one</source>
      <translation>Ir a la siguiente</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Cancel throws your corrections away.</source>
      <translation>Cancelar descarta tus correcciones.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>{count} left out</source>
      <translation>Omitidas: {count}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>{n} duplicates</source>
      <translation>
        <numerusform>{n} duplicada</numerusform>
        <numerusform>{n} duplicadas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>{count} ready</source>
      <translation>Listas: {count}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>{n} need a look</source>
      <translation>
        <numerusform>{n} por revisar</numerusform>
        <numerusform>{n} por revisar</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Choose above first</source>
      <translation>Elige primero arriba</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Nothing to import</source>
      <translation>Nada que importar</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/preview.py" />
      <source>Import {n} questions</source>
      <translation>
        <numerusform>Importar {n} pregunta</numerusform>
        <numerusform>Importar {n} preguntas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>Is it “{answer}”? Then press Enter. If not, type the answer.</source>
      <translation>¿Es «{answer}»? Pulsa Enter. Si no, escribe la respuesta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>Click the right one, or press its letter.</source>
      <translation>Haz clic en la correcta o pulsa su letra.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>Type the answer, and press Enter.</source>
      <translation>Escribe la respuesta y pulsa Enter.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>Preview</source>
      <translation>Vista previa</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>No question was understood.</source>
      <translation>No se reconoció ninguna pregunta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>duplicate</source>
      <translation>duplicada</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>duplicate of one with ✓ {answer}</source>
      <translation>duplicado de una con ✓ {answer}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>with a video</source>
      <translation>con video</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>with a sound</source>
      <translation>con sonido</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>Left out. Bring it back</source>
      <translation>Omitida. Recuperar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>Leave out</source>
      <translation>Omitir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/question_cards.py" />
      <source>Edit</source>
      <translation>Editar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>{cause} Click each right option below, or else choose here.</source>
      <translation>{cause} Haz clic abajo en cada opción correcta, o elige aquí.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>as found</source>
      <translation>lo detectado</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Right answer is</source>
      <translation>La correcta es</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>headings</source>
      <translation>encabezados</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>First row is</source>
      <translation>La primera fila es</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Sheet</source>
      <translation>Hoja</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>3.14 and 10,000</source>
      <translation>3.14 y 10,000</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>3,14 and 10.000</source>
      <translation>3,14 y 10.000</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Numbers are written</source>
      <translation>Formato de números</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Encoding</source>
      <translation>Codificación</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Column {number}</source>
      <translation>Columna {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>version {number}</source>
      <translation>versión {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Not used</source>
      <translation>Sin usar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Option</source>
      <translation>Opción</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Right option</source>
      <translation>Opción correcta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Answer</source>
      <translation>Respuesta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>Id</source>
      <translation>Id</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>its text</source>
      <translation>su texto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>a letter</source>
      <translation>una letra</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>a number from 1</source>
      <translation>un número desde 1</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>a number from 0</source>
      <translation>un número desde 0</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>the first option</source>
      <translation>la primera opción</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/settings_panel.py" />
      <source>the last option</source>
      <translation>la última opción</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>{n} {kind} questions</source>
      <translation>
        <numerusform>{n} pregunta de {kind}</numerusform>
        <numerusform>{n} preguntas de {kind}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>The key of {n} questions: {evidence}.</source>
      <translation>
        <numerusform>Solución de {n} pregunta: {evidence}.</numerusform>
        <numerusform>Solución de {n} preguntas: {evidence}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Mark one line, and the lines like it follow.</source>
      <translation>Marca una línea, y las parecidas la seguirán.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>What is still open comes in as a draft.</source>
      <translation>Lo pendiente se importa como borrador.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Make choices of the {n} questions with a worded answer, with wrong options from the others</source>
      <translation>
        <numerusform>Dar opciones a {n} pregunta con respuesta de texto, tomando las incorrectas de las demás</numerusform>
        <numerusform>Dar opciones a {n} preguntas con respuesta de texto, tomando las incorrectas de las demás</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Make guesses of the {n} choices whose answer is a number</source>
      <translation>
        <numerusform>Convertir en estimación {n} pregunta de opciones cuya respuesta es un número</numerusform>
        <numerusform>Convertir en estimaciones {n} preguntas de opciones cuya respuesta es un número</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Skip them</source>
      <translation>Omitirlas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Keep both</source>
      <translation>Conservar ambas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Numbers as found</source>
      <translation>Números según se detecten</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Numbers as guesses</source>
      <translation>Números como estimaciones</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/importing/wording.py" />
      <source>Numbers as exact</source>
      <translation>Números como exactos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/choice/entry.py" />
      <source>Type A to {last} for the marked team, or – for no answer. Backspace goes back.</source>
      <translation>Escribe de A a {last} para el equipo marcado, o – si no responde. Retroceso vuelve atrás.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/choice/entry.py" />
      <source>Ask a question of your own, with options A to D.</source>
      <translation>Haz una pregunta tuya, con opciones de A a D.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/choice/form.py" />
      <source>Mark {letter} as the right answer</source>
      <translation>Marcar {letter} como respuesta correcta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/choice/form.py" />
      <source>{letter} is right</source>
      <translation>{letter} es correcta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/choice/form.py" />
      <source>A wrong answer</source>
      <translation>Una respuesta incorrecta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/choice/form.py" />
      <source>The right answer</source>
      <translation>La respuesta correcta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/entry_style.py" />
      <source>Type each answer and press Enter. Enter on an empty field is no answer.</source>
      <translation>Escribe cada respuesta y pulsa Enter. Un campo vacío cuenta como sin respuesta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/entry_style.py" />
      <source>not a number</source>
      <translation>no es un número</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/entry_style.py" />
      <source>Ask a question of your own.</source>
      <translation>Haz una pregunta tuya.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/guess/entry.py" />
      <source>Type each guess and press Enter. Enter on an empty field is no answer.</source>
      <translation>Escribe cada estimación y pulsa Enter. Un campo vacío cuenta como sin respuesta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/guess/entry.py" />
      <source>Ask a question of your own, with a number for its answer.</source>
      <translation>Haz una pregunta tuya cuya respuesta sea un número.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/guess/form.py" />
      <source>The right number</source>
      <translation>El número correcto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/guess/form.py" />
      <source>Read as {number}. The closest team wins.</source>
      <translation>Se lee {number}. Gana quien más se acerque.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/guess/form.py" />
      <source>The closest team wins.</source>
      <translation>Gana quien más se acerque.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number/entry.py" />
      <source>Type each answer and press Enter: 78.5, 3/4, 1 1/2, 3 x 10^8 or 37.5%. Or press R for right, W for wrong.</source>
      <translation>Escribe cada respuesta y pulsa Enter: 78,5; 3/4; 1 1/2; 3 x 10^8 o 37,5%. O pulsa R si es correcta, W si no.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number/form.py" />
      <source>Tolerance</source>
      <translation>Tolerancia</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number/form.py" />
      <source>Tolerance: 0.1 or 2%. Empty for none</source>
      <translation>Tolerancia: 0,1 o 2%. Opcional</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number/form.py" />
      <source>78.5, 3/4, 3 x 10^8, 37.5%</source>
      <translation>78,5; 3/4; 3 x 10^8; 37,5%</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number/form.py" />
      <source>Every team with the right number scores.</source>
      <translation>Puntúa cada equipo que dé el número correcto.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number/form.py" />
      <source>Read as {number}. Only that value is right, in any form.</source>
      <translation>Se lee {number}. Solo vale ese valor, en cualquier forma.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number/form.py" />
      <source>Read as {number}. Right from {low} to {high}.</source>
      <translation>Se lee {number}. Vale de {low} a {high}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/number_form.py" />
      <source>Unit: km, year…</source>
      <translation>Unidad: km, año…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/text/entry.py" />
      <source>R for right, W for wrong, – for no answer. Or press Enter to type their words.</source>
      <translation>R si es correcta, W si no, – si no responde. O pulsa Enter para escribir su respuesta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/text/entry.py" />
      <source>too long</source>
      <translation>muy larga</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/text/form.py" />
      <source>Also accepted</source>
      <translation>También vale</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/text/form.py" />
      <source>Other spellings, with semicolons between</source>
      <translation>Otras grafías, separadas por punto y coma</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/text/form.py" />
      <source>Case and accents do not matter. You decide a near miss.</source>
      <translation>No importan mayúsculas ni tildes. Las dudosas las decides tú.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/kinds/text/form.py" />
      <source>{n} other spellings.</source>
      <translation>
        <numerusform>{n} grafía más.</numerusform>
        <numerusform>{n} grafías más.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Manual</source>
      <translation>Manual</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Search</source>
      <translation>Buscar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Search the manual</source>
      <translation>Buscar en el manual</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Enter goes to the next match</source>
      <translation>Enter va al resultado siguiente</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Contents</source>
      <translation>Índice</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>No page has those words. Try fewer.</source>
      <translation>Ninguna página tiene esas palabras. Prueba con menos.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>‹  Back</source>
      <translation>‹  Atrás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>The manual is in English only.</source>
      <translation>El manual solo está en inglés.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Free software, under the MIT licence. It makes no network connection.</source>
      <translation>Software libre, con licencia MIT. No establece ninguna conexión de red.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Conquest follows a rule sheet by Anikó Bokorné Kovács, and Escape a game by Ziye (Ethan) Zhang.</source>
      <translation>Conquista sigue un reglamento de Anikó Bokorné Kovács, y Fuga, un juego de Ziye (Ethan) Zhang.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>The maps are drawn from Natural Earth and US Census Bureau data. The typeface is Inter, by Rasmus Andersson. It is built with Qt.</source>
      <translation>Los mapas usan datos de Natural Earth y de la Oficina del Censo de EE. UU. La tipografía es Inter, de Rasmus Andersson. Está hecho con Qt.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Qt {version} and Qt for Python are © The Qt Company and others, and are used under the GNU Lesser General Public License 3. Their source is at qt.io.</source>
      <translation>Qt {version} y Qt for Python son © The Qt Company y otros, y se usan bajo la GNU Lesser General Public License 3. Su código fuente está en qt.io.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>The starter questions and the translations are model-made.</source>
      <translation>Las preguntas iniciales y las traducciones son obra de un modelo de IA.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>Your library is in {folder}</source>
      <translation>Tu biblioteca está en {folder}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/dialog.py" />
      <source>GM Studio {version}</source>
      <translation>GM Studio {version}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/manual/reader.py" />
      <source>Page of the manual</source>
      <translation>Página del manual</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/navigation/undo_notice.py" />
      <source>Dismiss</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Team {number}</source>
      <translation>Equipo {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Its pupils, sessions and results stay with it.</source>
      <translation>Conserva sus alumnos, sesiones y resultados.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Rename {name}</source>
      <translation>Renombrar {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Class</source>
      <translation>Clase</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Give the class a name.</source>
      <translation>Ponle un nombre a la clase.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>There is a class {name} already. Rename that one first.</source>
      <translation>Ya existe la clase {name}. Renombra esa primero.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Renaming the class…</source>
      <translation>Renombrando la clase…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>The old name is replaced</source>
      <translation>Se reemplazó el nombre anterior</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>The whole class</source>
      <translation>Toda la clase</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>From the library and its automatic backups. This cannot be undone.</source>
      <translation>De la biblioteca y de sus copias automáticas. No se puede deshacer.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Forget a pupil of {name}, or the class</source>
      <translation>Olvidar a un alumno de {name}, o la clase</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Forget</source>
      <translation>Olvidar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Whom</source>
      <translation>A quién</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>The class, its pupils and its {n} games are deleted. Its sessions stay.</source>
      <translation>
        <numerusform>Se eliminan la clase, sus alumnos y {n} partida. Sus sesiones se conservan.</numerusform>
        <numerusform>Se eliminan la clase, sus alumnos y {n} partidas. Sus sesiones se conservan.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>{n} games have a player or a team of that name, and are deleted.</source>
      <translation>
        <numerusform>{n} partida tiene un jugador o equipo con ese nombre, y se elimina.</numerusform>
        <numerusform>{n} partidas tienen un jugador o equipo con ese nombre, y se eliminan.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>The name leaves the class, its sessions and its games.</source>
      <translation>El nombre desaparece de la clase, de sus sesiones y de sus partidas.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>The results stay.</source>
      <translation>Los resultados se conservan.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>The pupil is forgotten</source>
      <translation>Se borró al alumno</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>The class is forgotten</source>
      <translation>Se borró la clase</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_care.py" />
      <source>Erasing the names…</source>
      <translation>Borrando los nombres…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_page.py" />
      <source>Pupils…</source>
      <translation>Alumnos…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_page.py" />
      <source>Forget…</source>
      <translation>Olvidar…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_page.py" />
      <source>This class has played no game yet. Choose it in a set-up.</source>
      <translation>Esta clase aún no ha jugado. Elígela al preparar una partida.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_page.py" />
      <source>Enter opens a report</source>
      <translation>Enter abre un informe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/class_page.py" />
      <source>No question has been asked yet.</source>
      <translation>Aún no se ha hecho ninguna pregunta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>Save as PDF…</source>
      <translation>Guardar PDF…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>Save for Excel…</source>
      <translation>Guardar para Excel…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>Make a revision pack</source>
      <translation>Crear paquete de repaso</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>Open the revision pack</source>
      <translation>Abrir paquete de repaso</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>share right</source>
      <translation>% de aciertos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>Nobody missed a question from a pack.</source>
      <translation>Nadie falló ninguna pregunta de un paquete.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>{count} missed by more than half</source>
      <translation>Más de la mitad falló en {count}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>{answer} ({count}×)</source>
      <translation>{answer} ({count}×)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>Answer: {answer}</source>
      <translation>Respuesta: {answer}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/findings_page.py" />
      <source>Favourite wrong: {answer}</source>
      <translation>Error más común: {answer}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Search by title, class or winner</source>
      <translation>Buscar por título, clase o ganador</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Past games</source>
      <translation>Partidas jugadas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Delete…</source>
      <translation>Eliminar…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Save record…</source>
      <translation>Guardar registro…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Continue</source>
      <translation>Continuar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Replay</source>
      <translation>Repetición</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Report</source>
      <translation>Informe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Home</source>
      <translation>Inicio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>No game matches the search.</source>
      <translation>Ninguna partida coincide con la búsqueda.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Every game that you play is kept here, with its report and its replay.
To play the first, go Home and press Play.</source>
      <translation>Cada partida que juegues se guarda aquí, con su informe y su repetición.
Para jugar la primera, ve a Inicio y pulsa Jugar.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/list_page.py" />
      <source>Reopen</source>
      <translation>Reabrir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/replay_page.py" />
      <source>Next  ›</source>
      <translation>Siguiente  ›</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/replay_page.py" />
      <source>Replay of {title}</source>
      <translation>Repetición de {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/replay_page.py" />
      <source>← → or a clicker: a step  ·  ↑ ↓: a round</source>
      <translation>← → o presentador: un paso  ·  ↑ ↓: una ronda</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/replay_page.py" />
      <source>Step {at} of {count}</source>
      <translation>Paso {at} de {count}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/report_page.py" />
      <source>The class's results</source>
      <translation>Resultados de la clase</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/report_page.py" />
      <source>This team was asked nothing.</source>
      <translation>A este equipo no se le preguntó nada.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/report_page.py" />
      <source>Each team's answers</source>
      <translation>Respuestas por equipo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/report_pdf.py" />
      <source>First and last game</source>
      <translation>Primera y última partida</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/report_pdf.py" />
      <source>{some} of {all}</source>
      <translation>{some} de {all}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/report_pdf.py" />
      <source>Favourite wrong</source>
      <translation>Error más común</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/report_pdf.py" />
      <source>The answers of {team}</source>
      <translation>Respuestas de {team}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Reading the class's games…</source>
      <translation>Leyendo las partidas de la clase…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Excel workbook</source>
      <translation>Libro de Excel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Reading the game…</source>
      <translation>Leyendo la partida…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Saved as {path}</source>
      <translation>Se guardó como {path}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Game record</source>
      <translation>Registro de partida</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Saving {name}…</source>
      <translation>Guardando {name}…</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>The new pack “{title}” has {n} questions.</source>
      <translation>
        <numerusform>El nuevo paquete «{title}» tiene {n} pregunta.</numerusform>
        <numerusform>El nuevo paquete «{title}» tiene {n} preguntas.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Deleting the game…</source>
      <translation>Eliminando la partida…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Its names and answers are erased, and its questions count as not yet played. A class keeps its pupils. This cannot be undone.</source>
      <translation>Se borran sus nombres y respuestas, y sus preguntas cuentan como no jugadas. La clase conserva a sus alumnos. No se puede deshacer.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/past/routes.py" />
      <source>Delete the game “{title}”?</source>
      <translation>¿Eliminar la partida «{title}»?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/network.py" />
      <source>This computer is on no network. Join the Wi-Fi, or a phone's hotspot.</source>
      <translation>Esta computadora no está en ninguna red. Conéctala al wifi o al punto de acceso de un teléfono.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/network.py" />
      <source>Address</source>
      <translation>Dirección</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/network.py" />
      <source>This computer's address</source>
      <translation>Dirección de esta computadora</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/network.py" />
      <source>Firewall: allow GM Studio, or Python, to accept connections on this network.</source>
      <translation>Firewall: permite que GM Studio, o Python, acepte conexiones en esta red.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/network.py" />
      <source>Mobile data: a phone must be on this computer's Wi-Fi. Switch its mobile data off.</source>
      <translation>Datos móviles: el teléfono debe usar el wifi de esta computadora. Desactiva sus datos móviles.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/network.py" />
      <source>School Wi-Fi often isolates devices from each other, and no setting here helps.</source>
      <translation>El wifi escolar suele aislar los dispositivos entre sí, y ningún ajuste de aquí lo evita.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/network.py" />
      <source>A hotspot gets round that: start one on a phone, and put this computer and all on it.</source>
      <translation>Un punto de acceso lo resuelve: actívalo en un teléfono y conecta a él esta computadora y los demás.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/trial_form.py" />
      <source>Put a phone on the Wi-Fi that the teams will use, and scan this with its camera.</source>
      <translation>Conecta un teléfono al wifi que usarán los equipos y escanea esto con su cámara.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/trial_form.py" />
      <source>Test a phone</source>
      <translation>Probar un teléfono</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/trial_form.py" />
      <source>The code to scan</source>
      <translation>Código para escanear</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/trial_form.py" />
      <source>Or open {link}</source>
      <translation>O abre {link}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/trial_form.py" />
      <source>It works: a phone has reached this computer.</source>
      <translation>Funciona: un teléfono se conectó a esta computadora.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/trial_form.py" />
      <source>No phone has connected yet. These are the usual causes.</source>
      <translation>Aún no se ha conectado ningún teléfono. Estas son las causas habituales.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/phones/trial_form.py" />
      <source>Waiting for a phone…</source>
      <translation>Esperando un teléfono…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/devices.py" />
      <source>The printer did not take the pages. Save a PDF, and print that.</source>
      <translation>La impresora no aceptó las páginas. Guarda un PDF e imprímelo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/kit.py" />
      <source>There is nothing to print: this session uses none of those parts.</source>
      <translation>No hay nada que imprimir: esta sesión no usa ninguna de esas partes.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/page_list.py" />
      <source>Pages</source>
      <translation>Páginas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Paper kit</source>
      <translation>Kit de papel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Tokens</source>
      <translation>Fichas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Letter cards</source>
      <translation>Tarjetas de letras</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Answer slips</source>
      <translation>Papeletas de respuestas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Rule sheet</source>
      <translation>Hoja de reglas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Questions and answers</source>
      <translation>Preguntas y respuestas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Pictures for the teams</source>
      <translation>Imágenes para los equipos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Score sheet</source>
      <translation>Hoja de puntuación</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>US Letter</source>
      <translation>Carta (EE. UU.)</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Poster of up to {n} sheets</source>
      <translation>
        <numerusform>Póster de hasta {n} hoja</numerusform>
        <numerusform>Póster de hasta {n} hojas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>One page</source>
      <translation>Una página</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Print…</source>
      <translation>Imprimir…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Dealing the questions…</source>
      <translation>Repartiendo las preguntas…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Paper</source>
      <translation>Papel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Size of the board</source>
      <translation>Tamaño del tablero</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Tables, each with its own set</source>
      <translation>Mesas, cada una con su kit</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Parts</source>
      <translation>Partes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Drawing the pages…</source>
      <translation>Dibujando las páginas…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Tick the parts to print.</source>
      <translation>Marca las partes que quieras imprimir.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>The first {shown} of {count} pages.</source>
      <translation>Las primeras {shown} de {count} páginas.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>{n} pages. Double-click one to look closer.</source>
      <translation>
        <numerusform>{n} página. Haz doble clic para ampliarla.</numerusform>
        <numerusform>{n} páginas. Haz doble clic en una para ampliarla.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Saved as {name}.</source>
      <translation>Se guardó como {name}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>This computer has no printer. Save a PDF, and print that elsewhere.</source>
      <translation>Este equipo no tiene impresora. Guarda un PDF e imprímelo en otro sitio.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Printing…</source>
      <translation>Imprimiendo…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>Sent to the printer.</source>
      <translation>Enviado a la impresora.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/preview.py" />
      <source>{width} × {height} cm, with pieces of {piece} mm.</source>
      <translation>{width} × {height} cm, con fichas de {piece} mm.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/board_window.py" />
      <source>GM Studio board</source>
      <translation>Tablero de GM Studio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/desktop.py" />
      <source>Screen</source>
      <translation>Pantalla</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/placement.py" />
      <source>Board hidden</source>
      <translation>Tablero oculto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/placement.py" />
      <source>One screen</source>
      <translation>Una pantalla</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/placement.py" />
      <source>Projector: {screen}</source>
      <translation>Proyector: {screen}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/placement.py" />
      <source>Board in a window</source>
      <translation>Tablero en ventana</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/projection.py" />
      <source>Show it on the projector</source>
      <translation>Mostrar en el proyector</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/projection.py" />
      <source>Show it in a window</source>
      <translation>Mostrar en una ventana</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/projection.py" />
      <source>That window full screen</source>
      <translation>Esa ventana a pantalla completa</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/projection.py" />
      <source>Blanked</source>
      <translation>Oscurecido</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/runtime/background.py" />
      <source>The library is being changed. Try again when that is done.</source>
      <translation>La biblioteca se está modificando. Vuelve a intentarlo cuando termine.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/runtime/background.py" />
      <source>…and {count} more.</source>
      <translation>…y {count} más.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/runtime/clips.py" />
      <source>the clip is damaged, or is coded in a way that cannot be played here</source>
      <translation>el clip está dañado, o su codificación no se puede reproducir aquí</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/runtime/clips.py" />
      <source>the clip ends before the start that is set for it</source>
      <translation>el clip termina antes del inicio fijado</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/automatic_backups.py" />
      <source>Backing up…</source>
      <translation>Creando la copia…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/automatic_backups.py" />
      <source>No automatic backup could be made. {cause}</source>
      <translation>No se pudo hacer la copia automática. {cause}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>The last good backup is from {backup}. What was changed after that is not in it.</source>
      <translation>Última copia válida: {backup}. No incluye los cambios posteriores.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>A restore or a fresh start sets the damaged file aside, and keeps it.</source>
      <translation>Al restaurar o empezar de cero, el archivo dañado se aparta y se conserva.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>“{name}” is from {backup}.</source>
      <translation>Fecha de «{name}»: {backup}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Restore this backup?</source>
      <translation>¿Restaurar esta copia?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Restore</source>
      <translation>Restaurar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Restore a backup</source>
      <translation>Restaurar una copia</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Automatic backup</source>
      <translation>Copia automática</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Choose a backup file…</source>
      <translation>Elegir un archivo de copia…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>A part of it cannot be read, so it is no longer backed up.</source>
      <translation>Una parte no se puede leer, así que ya no se hacen copias.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>To export recent packs first, choose “Not now”, and then restore from the File menu.</source>
      <translation>Para exportar antes los paquetes recientes, elige «Ahora no» y restaura luego desde el menú Archivo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Restore this backup</source>
      <translation>Restaurar esta copia</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>The library is damaged</source>
      <translation>La biblioteca está dañada</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Not now</source>
      <translation>Ahora no</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>Start afresh</source>
      <translation>Empezar de cero</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>OK</source>
      <translation>Aceptar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/dialogs.py" />
      <source>It replaces the whole library and the settings. Both are backed up first, so you can go back.</source>
      <translation>Reemplaza toda la biblioteca y los ajustes. Antes se hace una copia de ambos, para que puedas volver atrás.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/guard_notices.py" />
      <source>The library's file is gone or replaced, and cannot be written back ({cause}). This is tried again every second. Before you quit, keep the library with File › Back up everything.</source>
      <translation>El archivo de la biblioteca desapareció o fue reemplazado, y no se puede volver a escribir ({cause}). Se reintenta cada segundo. Antes de salir, guarda la biblioteca con Archivo › Hacer copia de todo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/guard_notices.py" />
      <source>The library cannot be written back to its folder ({cause}). Unless you have backed it up, it may be lost.</source>
      <translation>La biblioteca no se puede volver a escribir en su carpeta ({cause}). Si no hiciste una copia, puede perderse.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/guard_notices.py" />
      <source>Quit without the library?</source>
      <translation>¿Salir sin la biblioteca?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/guard_notices.py" />
      <source>Quit anyway</source>
      <translation>Salir de todos modos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/guard_notices.py" />
      <source>Back up everything…</source>
      <translation>Hacer copia de todo…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Opening the library…</source>
      <translation>Abriendo la biblioteca…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>There is no open library to back up.</source>
      <translation>No hay ninguna biblioteca abierta que copiar.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Backups</source>
      <translation>Copias de seguridad</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Checking the backup…</source>
      <translation>Comprobando la copia…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Looking for backups…</source>
      <translation>Buscando copias…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Backups ({names})</source>
      <translation>Copias de seguridad ({names})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Restored the backup from {backup}.</source>
      <translation>Copia restaurada: {backup}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Restoring…</source>
      <translation>Restaurando…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>Making a new library…</source>
      <translation>Creando una biblioteca nueva…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/library_lifecycle.py" />
      <source>This library is temporary: what you change is lost when GM Studio closes, unless you back it up from the File menu.</source>
      <translation>Esta biblioteca es temporal: tus cambios se perderán al cerrar GM Studio, salvo que hagas una copia desde el menú Archivo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>Another backup…</source>
      <translation>Otra copia…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>A temporary library lets you play now, but is gone when you quit.</source>
      <translation>Una biblioteca temporal te permite jugar ahora, pero desaparece al salir.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>Try again</source>
      <translation>Reintentar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>Use a temporary library</source>
      <translation>Usar una biblioteca temporal</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>Quit</source>
      <translation>Salir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>The library is from a newer version</source>
      <translation>La biblioteca es de una versión más reciente</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>Nothing is lost. Allow changes to the folder named below, and try again.</source>
      <translation>No se ha perdido nada. Permite los cambios en la carpeta indicada abajo y vuelve a intentarlo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>The library cannot be changed</source>
      <translation>La biblioteca no se puede modificar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>Nothing has been changed. The cause is named below; mend it, and try again.</source>
      <translation>No se ha cambiado nada. La causa se indica abajo; corrígela y vuelve a intentarlo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/safety/trouble_page.py" />
      <source>The library cannot be opened</source>
      <translation>No se puede abrir la biblioteca</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>Type or paste up to {most} names, one to a line. Ctrl+Enter makes the schedule.</source>
      <translation>Escribe o pega hasta {most} nombres, uno por línea. Ctrl+Enter crea el calendario.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>A new series</source>
      <translation>Nueva liga</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>Make the schedule</source>
      <translation>Crear el calendario</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>Club series</source>
      <translation>Liga de club</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>In each game</source>
      <translation>En cada partida</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>Details</source>
      <translation>Detalles</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>A game that has begun keeps its layout.</source>
      <translation>Una partida empezada conserva su circuito.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>Adjust a score or rename a player</source>
      <translation>Ajustar puntos o renombrar a un jugador</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>Edit {name}</source>
      <translation>Editar {name}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>{n} names</source>
      <translation>
        <numerusform>{n} nombre</numerusform>
        <numerusform>{n} nombres</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>{names} names: {games} in {rounds}, {each} for each player</source>
      <translation>{names} nombres: {games} en {rounds}, {each} por jugador</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>{n} rounds</source>
      <translation>
        <numerusform>{n} ronda</numerusform>
        <numerusform>{n} rondas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/dialogs.py" />
      <source>The library has no layout. Draw one first.</source>
      <translation>La biblioteca no tiene circuitos. Dibuja uno primero.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>Series</source>
      <translation>Ligas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>In a series, a club plays Escape with everyone meeting everyone, on the big screen or on paper boards.
Press New series…, and paste their names.</source>
      <translation>En una liga, un club juega a Fuga todos contra todos, en la pantalla grande o en tableros de papel.
Pulsa Nueva liga… y pega sus nombres.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>New series…</source>
      <translation>Nueva liga…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>Open</source>
      <translation>Abrir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>Its schedule, tally and log go with it. This cannot be undone.</source>
      <translation>También se eliminan su calendario, clasificación e historial. No se puede deshacer.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>Delete “{title}”?</source>
      <translation>¿Eliminar «{title}»?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>Leading: {names}</source>
      <translation>En cabeza: {names}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/list_page.py" />
      <source>Won by: {names}</source>
      <translation>Victoria para: {names}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>Won</source>
      <translation>Ganó</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>Draw</source>
      <translation>Empate</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>Clear</source>
      <translation>Borrar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>From a paper board, press the result.</source>
      <translation>Si se jugó en papel, pulsa el resultado.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>{name} won</source>
      <translation>Ganó {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>PLAYED</source>
      <translation>JUGADA</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>Go to the next game</source>
      <translation>Ir a la partida siguiente</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>Add a cycle</source>
      <translation>Añadir una vuelta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>BEGUN</source>
      <translation>EMPEZADA</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>Continue on the board</source>
      <translation>Continuar en el tablero</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>NEXT</source>
      <translation>SIGUIENTE</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>LATER</source>
      <translation>MÁS TARDE</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>Play on the board</source>
      <translation>Jugar en el tablero</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/match_card.py" />
      <source>{state}  ·  ROUND {round}  ·  GAME {game}</source>
      <translation>{state}  ·  RONDA {round}  ·  PARTIDA {game}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/page.py" />
      <source>‹  Series</source>
      <translation>‹  Ligas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/page.py" />
      <source>Schedule</source>
      <translation>Calendario</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/page.py" />
      <source>LOG</source>
      <translation>HISTORIAL</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/page.py" />
      <source>Round {round}</source>
      <translation>Ronda {round}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/page.py" />
      <source>Begun</source>
      <translation>Empezada</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/page.py" />
      <source>{points:+} for {name}</source>
      <translation>{points:+} para {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/routes.py" />
      <source>A game on the board</source>
      <translation>Una partida en el tablero</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/routes.py" />
      <source>This series' layout is gone. Choose another under Details…</source>
      <translation>El circuito de esta liga ya no existe. Elige otro en Detalles…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/tally.py" />
      <source>Points with a reason, or a new name (Ctrl+E)</source>
      <translation>Puntos con un motivo, o un nombre nuevo (Ctrl+E)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/tally.py" />
      <source>TALLY  ·  A WIN IS {win}, A DRAW {draw}</source>
      <translation>TABLA  ·  VICTORIA {win}, EMPATE {draw}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/tally.py" />
      <source>Wins</source>
      <translation>Victorias</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/tally.py" />
      <source>Draws</source>
      <translation>Empates</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/series/tally.py" />
      <source>Each result will be listed here.</source>
      <translation>Aquí aparecerá cada resultado.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Paste a name on each line. Tick who is absent today, or press Space.</source>
      <translation>Pega un nombre por línea. Marca a quien falte hoy, o pulsa Espacio.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Drag a pupil to another team, or press Shift+← or Shift+→.</source>
      <translation>Arrastra a un alumno a otro equipo, o pulsa Shift+← o Shift+→.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Use these teams</source>
      <translation>Usar estos equipos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Use these names</source>
      <translation>Usar estos nombres</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>The class and its pupils</source>
      <translation>La clase y sus alumnos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Name it, to keep it</source>
      <translation>Nómbrala para guardarla</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Class list</source>
      <translation>Lista de clase</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Shuffle again</source>
      <translation>Volver a mezclar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>Even out</source>
      <translation>Igualar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>{here} here, {absent} absent</source>
      <translation>Presentes: {here}, ausentes: {absent}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>A team has nobody who is here. Even them out, or have fewer teams.</source>
      <translation>Un equipo no tiene a nadie presente. Iguálalos o haz menos equipos.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_list.py" />
      <source>A class list has at most {most} names.</source>
      <translation>Una lista de clase tiene como máximo {most} nombres.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_picker.py" />
      <source>Brings its pupils. Questions that it has played least recently come first.</source>
      <translation>Trae a sus alumnos. Primero salen las preguntas que hace más tiempo que no juega.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_picker.py" />
      <source>7b, for example</source>
      <translation>Por ejemplo, 2.º B</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/class_picker.py" />
      <source>{name} has other pupils already. Give this class another name.</source>
      <translation>{name} ya tiene otros alumnos. Ponle otro nombre a esta clase.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/count_buttons.py" />
      <source>{count} {things}</source>
      <translation>{count} {things}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>A title, to save it by</source>
      <translation>Un título para guardarla</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Of the board and the paper kit. It also decides what 10.000 means.</source>
      <translation>Del tablero y del kit de papel. También decide qué significa 10.000.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Undo that</source>
      <translation>Deshacer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Teams answer on their phones. Any team can stay on paper.</source>
      <translation>Los equipos responden con sus teléfonos. Cualquiera puede seguir en papel.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Test a phone…</source>
      <translation>Probar teléfono…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Save as a copy</source>
      <translation>Guardar copia</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Paper kit…</source>
      <translation>Kit de papel…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Play this pack as</source>
      <translation>Jugar este paquete como</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>These are not the pupils that {name} has in your library.</source>
      <translation>Estos no son los alumnos que {name} tiene en tu biblioteca.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>Bring its pupils</source>
      <translation>Traer a sus alumnos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>The pupils are those of {name}.</source>
      <translation>Los alumnos son los de {name}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/frame.py" />
      <source>English, with 3,14 for 3.14</source>
      <translation>Inglés, con 3,14 en vez de 3.14</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Hand-pick questions</source>
      <translation>Elegir preguntas a mano</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>All packs</source>
      <translation>Todos los paquetes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Picked questions</source>
      <translation>Preguntas elegidas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Choices and guesses are each asked in the order of this list.</source>
      <translation>Las preguntas de opciones y las estimaciones siguen el orden de esta lista.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Add  →</source>
      <translation>Añadir  →</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Up</source>
      <translation>Subir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Down</source>
      <translation>Bajar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Use these</source>
      <translation>Usar estas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Use the questions that you picked?</source>
      <translation>¿Usar las preguntas que elegiste?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Discard the changes</source>
      <translation>Descartar los cambios</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/hand_picking.py" />
      <source>Picked: {questions}</source>
      <translation>Selección: {questions}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/questions.py" />
      <source>Any tag</source>
      <translation>Toda etiqueta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/questions.py" />
      <source>Any difficulty</source>
      <translation>Toda dificultad</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/questions.py" />
      <source>Then the starter packs</source>
      <translation>Luego, los paquetes iniciales</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/questions.py" />
      <source>They are dealt only when your own questions have run out.</source>
      <translation>Solo se usan cuando se acaban tus preguntas.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/setup/questions.py" />
      <source>{n} hand-picked come first…</source>
      <translation>
        <numerusform>Primero {n} elegida a mano…</numerusform>
        <numerusform>Primero {n} elegidas a mano…</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/questions.py" />
      <source>Hand-pick questions…</source>
      <translation>Elegir preguntas…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>The file holds the title “{title}”, the rules, the board and the questions, with their credits. It never holds past games or results.</source>
      <translation>El archivo contiene el título «{title}», las reglas, el tablero y las preguntas, con sus créditos. Nunca incluye partidas jugadas ni resultados.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>Share this session</source>
      <translation>Compartir esta sesión</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>Include the class and the pupils' names</source>
      <translation>Incluir la clase y los nombres de los alumnos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>Include the teams' names</source>
      <translation>Incluir los nombres de los equipos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>Stays on this computer: {names}.</source>
      <translation>Se queda en esta computadora: {names}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>Goes into the file: {names}.</source>
      <translation>Va en el archivo: {names}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>the class {name}</source>
      <translation>la clase {name}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>{n} pupils' names ({names})</source>
      <translation>
        <numerusform>{n} nombre de alumno ({names})</numerusform>
        <numerusform>{n} nombres de alumnos ({names})</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/share_form.py" />
      <source>“{name}”</source>
      <translation>«{name}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/team_board.py" />
      <source>{name}, absent</source>
      <translation>{name}, ausente</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/arrivals.py" />
      <source>Open a question first, and drop the clip on that.</source>
      <translation>Abre primero una pregunta y suelta el clip sobre ella.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/arrivals.py" />
      <source>That is a web address. Save the file first, and drop that.</source>
      <translation>Es una dirección web. Guarda primero el archivo y suéltalo aquí.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/arrivals.py" />
      <source>Your pack stays as it is.</source>
      <translation>Tu paquete queda como está.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/arrivals.py" />
      <source>The library has all of that already.</source>
      <translation>La biblioteca ya tiene todo eso.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/arrivals.py" />
      <source>Close the game first, to make a map of {file}.</source>
      <translation>Cierra primero la partida para crear un mapa con {file}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/edit_menu.py" />
      <source>&amp;Undo</source>
      <translation>&amp;Deshacer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/edit_menu.py" />
      <source>&amp;Redo</source>
      <translation>&amp;Rehacer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/edit_menu.py" />
      <source>Cu&amp;t</source>
      <translation>Cor&amp;tar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/edit_menu.py" />
      <source>&amp;Copy</source>
      <translation>&amp;Copiar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/edit_menu.py" />
      <source>&amp;Paste</source>
      <translation>&amp;Pegar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/edit_menu.py" />
      <source>Select &amp;all</source>
      <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/edit_menu.py" />
      <source>&amp;Find</source>
      <translation>&amp;Buscar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/game_routes.py" />
      <source>The game that is running is saved, and can be continued from Home.</source>
      <translation>La partida en curso queda guardada, y se puede continuar desde Inicio.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/game_routes.py" />
      <source>Start {title}?</source>
      <translation>¿Empezar {title}?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/game_routes.py" />
      <source>Start</source>
      <translation>Empezar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/game_routes.py" />
      <source>Its last steps could not be saved ({cause}), and would be lost.</source>
      <translation>Sus últimos pasos no se pudieron guardar ({cause}), y se perderían.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/game_routes.py" />
      <source>Close the game anyway?</source>
      <translation>¿Cerrar la partida de todos modos?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/game_routes.py" />
      <source>Close and lose them</source>
      <translation>Cerrar y perderlos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>CONTINUE A GAME</source>
      <translation>CONTINUAR UNA PARTIDA</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>The others are under Past games.</source>
      <translation>Las demás están en Partidas jugadas.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Set up {game}</source>
      <translation>Preparar {game}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>PLAY A SESSION</source>
      <translation>JUGAR UNA SESIÓN</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Play my questions</source>
      <translation>Jugar con mis preguntas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Play on my country</source>
      <translation>Jugar con el mapa de mi país</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>From a Word file, a PDF or a spreadsheet…</source>
      <translation>De un Word, un PDF o una hoja de cálculo…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Write questions</source>
      <translation>Escribir preguntas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Import a file…</source>
      <translation>Importar archivo…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Make a map</source>
      <translation>Crear un mapa</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Design an Escape layout</source>
      <translation>Diseñar un circuito de Fuga</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Run a club series</source>
      <translation>Organizar una liga</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Past games and reports</source>
      <translation>Partidas jugadas, informes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Library</source>
      <translation>Biblioteca</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>PREPARE</source>
      <translation>PREPARAR</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>LOOK BACK</source>
      <translation>REPASAR</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>GM Studio</source>
      <translation>GM Studio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Drop a spreadsheet, a Word, Kahoot or Moodle file, or a picture of a map, anywhere on this window.</source>
      <translation>Suelta en esta ventana una hoja de cálculo, un archivo de Word, Kahoot o Moodle, o la imagen de un mapa.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Continue {title}</source>
      <translation>Continuar {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>No session is saved. Set up a game, and save it there.</source>
      <translation>No hay sesiones guardadas. Prepara una partida y guárdala allí.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>The other sessions are in the Library.</source>
      <translation>Las demás sesiones están en la Biblioteca.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/home.py" />
      <source>Play {title}</source>
      <translation>Jugar {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/join_link.py" />
      <source>The running app has not started the game. Its board will show the join code.</source>
      <translation>La aplicación abierta no ha empezado la partida. Su tablero mostrará el código de acceso.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/layout_routes.py" />
      <source>Draw it yourself</source>
      <translation>Dibujar a mano</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/layout_routes.py" />
      <source>On an open grid, with its finish and starts.</source>
      <translation>En una cuadrícula vacía, con su meta y sus salidas.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/layout_routes.py" />
      <source>A layout that someone has shared. You can also drop it here.</source>
      <translation>Un circuito que alguien compartió. También puedes soltarlo aquí.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Versions…</source>
      <translation>Versiones…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Sessions</source>
      <translation>Sesiones</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Copy</source>
      <translation>Copiar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Classes</source>
      <translation>Clases</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Pupils</source>
      <translation>Alumnos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Bin…</source>
      <translation>Papelera…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Its games stay. It waits in the bin for {days} days.</source>
      <translation>Sus partidas se conservan. Estará {days} días en la papelera.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/library_page.py" />
      <source>Delete the session “{title}”?</source>
      <translation>¿Eliminar la sesión «{title}»?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Any country's regions, or a continent's countries.</source>
      <translation>Las regiones de un país, o los países de un continente.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>A picture, an SVG, GeoJSON, KML or a zipped shapefile. Or drop it here.</source>
      <translation>Una imagen, SVG, GeoJSON, KML o shapefile en zip. O suéltalo aquí.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Generate an island…</source>
      <translation>Generar una isla…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>With 2 to 200 lands.</source>
      <translation>Con 2 a 200 territorios.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>On an empty sheet.</source>
      <translation>En una hoja en blanco.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Use this map</source>
      <translation>Usar este mapa</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>{title}, {n} lands</source>
      <translation>{title}, {n} territorios</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>A new map</source>
      <translation>Un mapa nuevo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Opening the map…</source>
      <translation>Abriendo el mapa…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Maps and pictures ({patterns})</source>
      <translation>Mapas e imágenes ({patterns})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>All files (*)</source>
      <translation>Todos los archivos (*)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>The same number and seed always give the same island.</source>
      <translation>El mismo número y la misma semilla dan siempre la misma isla.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Generate an island</source>
      <translation>Generar una isla</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Generate</source>
      <translation>Generar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>Seed</source>
      <translation>Semilla</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/map_routes.py" />
      <source>My map</source>
      <translation>Mi mapa</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;File</source>
      <translation>&amp;Archivo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Edit</source>
      <translation>&amp;Edición</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Go</source>
      <translation>&amp;Ir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;View</source>
      <translation>&amp;Ver</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Help</source>
      <translation>A&amp;yuda</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Open or import…</source>
      <translation>&amp;Abrir o importar…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>Open &amp;recent</source>
      <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Back up everything…</source>
      <translation>Hacer &amp;copia de todo…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>Re&amp;store a backup…</source>
      <translation>Res&amp;taurar una copia…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Quit</source>
      <translation>&amp;Salir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>Files that you open will be listed here</source>
      <translation>Aquí aparecerán los archivos que abras</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Home</source>
      <translation>&amp;Inicio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Questions</source>
      <translation>&amp;Preguntas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Maps</source>
      <translation>&amp;Mapas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Escape layouts</source>
      <translation>&amp;Circuitos de Fuga</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>Club &amp;series</source>
      <translation>&amp;Ligas de club</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Past games</source>
      <translation>Partidas &amp;jugadas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Library</source>
      <translation>&amp;Biblioteca</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Bin…</source>
      <translation>P&amp;apelera…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Light theme</source>
      <translation>&amp;Tema claro</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Reduce motion</source>
      <translation>&amp;Reducir animaciones</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Mute</source>
      <translation>&amp;Silenciar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>L&amp;anguage</source>
      <translation>&amp;Idioma</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>As the computer</source>
      <translation>El del sistema</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>The language changes when GM Studio next starts.</source>
      <translation>El idioma cambiará la próxima vez que se inicie GM Studio.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>Restart now</source>
      <translation>Reiniciar ahora</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;Manual</source>
      <translation>&amp;Manual</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/menus.py" />
      <source>&amp;About GM Studio</source>
      <translation>&amp;Acerca de GM Studio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/opener.py" />
      <source>Open or import</source>
      <translation>Abrir o importar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>This is how you last played it.</source>
      <translation>Así la jugaste la última vez.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>{title}, a copy</source>
      <translation>{title}, copia</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>{title}, copy {number}</source>
      <translation>{title}, copia {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>Set-up</source>
      <translation>Preparación</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>Saved. It is on Home as “{title}”.</source>
      <translation>Guardada. Está en Inicio como «{title}».</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>Save the changes to “{title}”?</source>
      <translation>¿Guardar los cambios de «{title}»?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>Leave without saving</source>
      <translation>Salir sin guardar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>GM Studio session</source>
      <translation>Sesión de GM Studio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>Writing {file}…</source>
      <translation>Guardando {file}…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/session_routes.py" />
      <source>Saved {file}, with everything that it needs.</source>
      <translation>Se guardó {file}, con todo lo que necesita.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/shelf_page.py" />
      <source>MAKE A NEW ONE</source>
      <translation>CREAR UNO NUEVO</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/shelf_page.py" />
      <source>Games that have begun keep their own copy. It waits in the bin for {days} days.</source>
      <translation>Las partidas empezadas conservan su copia. Estará {days} días en la papelera.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/shell/shelf_page.py" />
      <source>The sessions {titles} use it.</source>
      <translation>
        <numerusform>Lo usa la sesión {titles}.</numerusform>
        <numerusform>Lo usan las sesiones {titles}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/version_routes.py" />
      <source>Undone: {step}.</source>
      <translation>Deshecho: {step}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/version_routes.py" />
      <source>{title} is brought back.</source>
      <translation>Se recuperó {title}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/shell/version_routes.py" />
      <source>Bring back {title}</source>
      <translation>Recuperar {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Earlier versions of {title}</source>
      <translation>Versiones anteriores de {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Bin</source>
      <translation>Papelera</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>There is none yet. One is kept for each day of editing, and before each import.</source>
      <translation>Aún no hay ninguna. Se guarda una por cada día de edición y antes de cada importación.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>The bin is empty. What you delete waits here for {days} days.</source>
      <translation>La papelera está vacía. Lo que elimines estará aquí {days} días.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Bring it back</source>
      <translation>Recuperar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Bring it back as a copy</source>
      <translation>Recuperar como copia</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Delete for good…</source>
      <translation>Eliminar para siempre…</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>{n} days left</source>
      <translation>
        <numerusform>Queda {n} día</numerusform>
        <numerusform>Quedan {n} días</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Deleted {when}</source>
      <translation>Se eliminó: {when}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>This is the same as what you have now.</source>
      <translation>Es igual a lo que tienes ahora.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>If you bring this back, what you have now is kept as an earlier version.</source>
      <translation>Si la recuperas, lo que tienes ahora se guarda como versión anterior.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Its earlier versions go with it. This cannot be undone.</source>
      <translation>También se eliminan sus versiones anteriores. No se puede deshacer.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Delete “{title}” for good?</source>
      <translation>¿Eliminar «{title}» para siempre?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Deleting…</source>
      <translation>Eliminando…</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>{n} questions differ from now.</source>
      <translation>
        <numerusform>{n} pregunta difiere de la versión actual.</numerusform>
        <numerusform>{n} preguntas difieren de la versión actual.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>The questions were in another order.</source>
      <translation>Las preguntas estaban en otro orden.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>{part}: {was}.</source>
      <translation>{part}: {was}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>(none)</source>
      <translation>(nada)</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Before that day's editing</source>
      <translation>Antes de editar ese día</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Before questions were removed</source>
      <translation>Antes de quitar preguntas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Before a file was taken in</source>
      <translation>Antes de importar un archivo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Before an earlier version was brought back</source>
      <translation>Antes de recuperar una versión anterior</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Before an undo</source>
      <translation>Antes de deshacer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Before it was deleted</source>
      <translation>Antes de eliminarse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>Before a change</source>
      <translation>Antes de un cambio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>If brought back: {changes}</source>
      <translation>Si se recupera: {changes}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>DIFFERS</source>
      <translation>DIFIERE</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>RETURNS</source>
      <translation>VUELVE</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>deleted since</source>
      <translation>se eliminó después</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>GOES</source>
      <translation>SE VA</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/browser.py" />
      <source>added since</source>
      <translation>se añadió después</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>Right answer: {answer}</source>
      <translation>Respuesta correcta: {answer}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>{n} rows differ</source>
      <translation>
        <numerusform>{n} fila difiere</numerusform>
        <numerusform>{n} filas difieren</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>The picked questions differ</source>
      <translation>Las preguntas elegidas difieren</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>Differs at: {words}</source>
      <translation>Difiere en: {words}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>Lands only here: {names}</source>
      <translation>Territorios solo aquí: {names}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>Lands that differ: {names}</source>
      <translation>Territorios que difieren: {names}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>Borders only here: {names}</source>
      <translation>Fronteras solo aquí: {names}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/contrasts.py" />
      <source>The background differs</source>
      <translation>El fondo difiere</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>{name}: {value}</source>
      <translation>{name}: {value}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Pictures of the options</source>
      <translation>Imágenes de las opciones</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Picture for the reveal</source>
      <translation>Imagen de la solución</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>The clip's start</source>
      <translation>Inicio del clip</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>The clip's end</source>
      <translation>Fin del clip</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Options keep their order</source>
      <translation>Las opciones mantienen su orden</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Without “{fact}”</source>
      <translation>Sin «{fact}»</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Kind: {kind}</source>
      <translation>Tipo: {kind}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Class: {name}</source>
      <translation>Clase: {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Board: {title}</source>
      <translation>Tablero: {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Pack: {title}</source>
      <translation>Paquete: {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Colours go by the order of the players</source>
      <translation>Los colores siguen el orden de los jugadores</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>{n} picked questions</source>
      <translation>
        <numerusform>{n} pregunta elegida</numerusform>
        <numerusform>{n} preguntas elegidas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>Only: {tags}</source>
      <translation>Solo: {tags}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>yes</source>
      <translation>sí</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/item_card.py" />
      <source>no</source>
      <translation>no</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>The library has all of this already, unchanged.</source>
      <translation>La biblioteca ya tiene todo esto, sin cambios.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>Differences</source>
      <translation>Diferencias</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>CHANGED</source>
      <translation>CAMBIÓ</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>check it</source>
      <translation>revisar</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>{n} to settle</source>
      <translation>
        <numerusform>{n} por decidir</numerusform>
        <numerusform>{n} por decidir</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>Go on</source>
      <translation>Continuar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>This question is not there.</source>
      <translation>Esta pregunta no está.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>WITH YOURS</source>
      <translation>CON LA TUYA</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>WITH THE FILE'S</source>
      <translation>CON LA DEL ARCHIVO</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>WITH BOTH</source>
      <translation>CON AMBAS</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>← keeps yours, → takes the file's</source>
      <translation>← deja la tuya, → toma la del archivo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>Add as a separate pack…</source>
      <translation>Añadir como otro paquete…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>Settle the rest</source>
      <translation>Decidir el resto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>Keep yours</source>
      <translation>Dejar la tuya</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_preview.py" />
      <source>Take the file's</source>
      <translation>Tomar la del archivo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>PACK</source>
      <translation>PAQUETE</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>MAP</source>
      <translation>MAPA</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>LAYOUT</source>
      <translation>CIRCUITO</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>SESSION</source>
      <translation>SESIÓN</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>{n} questions of this file could not be read: see Left out. The rest is compared.</source>
      <translation>
        <numerusform>No se pudo leer {n} pregunta de este archivo: consulta Omitido. El resto se compara.</numerusform>
        <numerusform>No se pudieron leer {n} preguntas de este archivo: consulta Omitido. El resto se compara.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>The library has another version of {titles}.</source>
      <translation>La biblioteca tiene otra versión de {titles}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>New to the library: {titles}.</source>
      <translation>Nuevo en la biblioteca: {titles}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>This file is the same as your pack.</source>
      <translation>Este archivo es igual a tu paquete.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>This file is newer than your pack, and has all that you have done.</source>
      <translation>Este archivo es más reciente que tu paquete e incluye todo tu trabajo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>This file is older than your pack. Nothing is changed or removed.</source>
      <translation>Este archivo es más antiguo que tu paquete. No se cambia ni se quita nada.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>This file and your pack have both changed since they parted.</source>
      <translation>Este archivo y tu paquete han cambiado desde que se separaron.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>This file does not say what it descends from, so it removes nothing, and you are asked where it may be out of date.</source>
      <translation>Este archivo no indica de qué versión procede, así que no quita nada, y se te pregunta donde pueda estar desactualizado.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>The file's copy of this pack is older, so yours stays as it is.</source>
      <translation>La copia de este paquete en el archivo es más antigua, así que la tuya queda como está.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>About {title}</source>
      <translation>Acerca de {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>SETTLED</source>
      <translation>DECIDIDO</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>CHOOSE</source>
      <translation>ELIGE</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>YOURS</source>
      <translation>TUYA</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>REMOVED</source>
      <translation>QUITADA</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>NEW</source>
      <translation>NUEVO</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>You have had the file's version before, and have changed or undone it since.</source>
      <translation>Ya tuviste la versión del archivo, y después la cambiaste o la deshiciste.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>It is taken whole. What you replace stays among its earlier versions.</source>
      <translation>Se toma por completo. Lo que reemplaces queda entre sus versiones anteriores.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>A colleague had both, and chose the file's. You can still keep yours.</source>
      <translation>Un colega tenía ambas y eligió la del archivo. Aún puedes dejar la tuya.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>You have each changed a part of this question. Check that they fit together.</source>
      <translation>Cada uno cambió una parte de esta pregunta. Comprueba que encajen.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Only the file has changed here. You can still keep yours.</source>
      <translation>Aquí solo cambió el archivo. Aún puedes dejar la tuya.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Keep it</source>
      <translation>Conservar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Remove it</source>
      <translation>Quitar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Leave it out</source>
      <translation>Omitir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Add it</source>
      <translation>Añadir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Take both changes</source>
      <translation>Tomar ambos cambios</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Keep both, as two questions</source>
      <translation>Dejar ambas, como dos preguntas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Yours and the file's differ, and neither is known to be the later.</source>
      <translation>La tuya y la del archivo difieren, y no se sabe cuál es posterior.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Someone deleted it without having seen your version of it.</source>
      <translation>Alguien la eliminó sin haber visto tu versión.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>You have deleted it, and someone has changed it since.</source>
      <translation>La eliminaste, y alguien la cambió después.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>{part}: yours stays.</source>
      <translation>{part}: se queda lo tuyo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>The file does not bring it, and it stays.</source>
      <translation>El archivo no la trae, y se conserva.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>It stays left out.</source>
      <translation>Sigue omitida.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Not settled yet</source>
      <translation>Aún sin decidir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Clip</source>
      <translation>Clip</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Deleted or changed</source>
      <translation>Eliminada o cambiada</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Text and answers</source>
      <translation>Texto y respuestas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/versions/merge_words.py" />
      <source>Order of the questions</source>
      <translation>Orden de las preguntas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/dates.py" />
      <source>today, {time}</source>
      <translation>hoy, {time}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/dates.py" />
      <source>yesterday, {time}</source>
      <translation>ayer, {time}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/file_dialogs.py" />
      <source>Pictures ({patterns})</source>
      <translation>Imágenes ({patterns})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/file_dialogs.py" />
      <source>Save as</source>
      <translation>Guardar como</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/file_dialogs.py" />
      <source>{name} is there already. Choose it in the list to replace it.</source>
      <translation>{name} ya existe. Elígelo en la lista para reemplazarlo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/log_list.py" />
      <source>Log</source>
      <translation>Historial</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/parts.py" />
      <source>One point less for {name}</source>
      <translation>Un punto menos para {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/parts.py" />
      <source>One point more for {name}</source>
      <translation>Un punto más para {name}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/preview_sheet.py" />
      <source>OUT</source>
      <translation>FUERA</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/preview_sheet.py" />
      <source>Left out  {count}</source>
      <translation>Omitido  {count}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_filters.py" />
      <source>Search the whole library    Ctrl+F</source>
      <translation>Buscar en toda la biblioteca    Ctrl+F</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_filters.py" />
      <source>Any kind</source>
      <translation>Todo tipo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_filters.py" />
      <source>Kind</source>
      <translation>Tipo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_filters.py" />
      <source>Not yet played</source>
      <translation>Aún sin jugar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_line.py" />
      <source>picture</source>
      <translation>imagen</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_line.py" />
      <source>Unfinished: {message}</source>
      <translation>Sin terminar: {message}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_table.py" />
      <source>No question matches.</source>
      <translation>Ninguna pregunta coincide.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/widgets/question_table.py" />
      <source>Drop a file of questions on this window, or choose New question.</source>
      <translation>Suelta un archivo de preguntas en esta ventana, o elige Nueva pregunta.</translation>
    </message>
  </context>
  <context>
    <name>bundled</name>
    <message>
      <location filename="../../sample_content/maps/africa.yaml" />
      <source>Africa</source>
      <comment>bundled</comment>
      <translation>África</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/africa.yaml" />
      <source>Natural Earth (public domain), through the world-atlas package by Mike Bostock</source>
      <comment>bundled</comment>
      <translation>Natural Earth (dominio público), a través del paquete world-atlas de Mike Bostock</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/africa.yaml" />
      <source>CC0-1.0; the outlines are in the public domain</source>
      <comment>bundled</comment>
      <translation>CC0-1.0; los contornos son de dominio público</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/asia.yaml" />
      <source>Asia</source>
      <comment>bundled</comment>
      <translation>Asia</translation>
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
      <translation>Natural Earth (dominio público), a través del paquete world-atlas</translation>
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
      <translation>Isla del Abejorro</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/isle.yaml" />
      <source>Invented for GM Studio</source>
      <comment>bundled</comment>
      <translation>Inventada para GM Studio</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/south-america.yaml" />
      <source>South America</source>
      <comment>bundled</comment>
      <translation>América del Sur</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/united-states.yaml" />
      <source>United States</source>
      <comment>bundled</comment>
      <translation>Estados Unidos</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/united-states.yaml" />
      <source>US Census Bureau (public domain), through the us-atlas package by Mike Bostock</source>
      <comment>bundled</comment>
      <translation>US Census Bureau (dominio público), a través del paquete us-atlas de Mike Bostock</translation>
    </message>
    <message>
      <location filename="../../sample_content/maps/world.yaml" />
      <source>The World</source>
      <comment>bundled</comment>
      <translation>El mundo</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/classic.yaml" />
      <source>Classic</source>
      <comment>bundled</comment>
      <translation>Clásico</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/classic.yaml" />
      <source>An open field. A reconstruction, since no picture of the original board is at hand.</source>
      <comment>bundled</comment>
      <translation>Un campo abierto. Es una reconstrucción, a falta de una imagen del tablero original.</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/mischief.yaml" />
      <source>Mischief</source>
      <comment>bundled</comment>
      <translation>Travesura</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/mischief.yaml" />
      <source>Anyone may shift any obstacle, so no wall or door is safe.</source>
      <comment>bundled</comment>
      <translation>Cualquiera puede mover cualquier obstáculo: ningún muro ni puerta está a salvo.</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/orchard.yaml" />
      <source>Orchard</source>
      <comment>bundled</comment>
      <translation>Huerto</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/orchard.yaml" />
      <source>The trees do half the blocking, and each player has only three obstacles.</source>
      <comment>bundled</comment>
      <translation>Los árboles hacen la mitad del bloqueo, y cada jugador tiene solo tres obstáculos.</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/streets.yaml" />
      <source>Streets</source>
      <comment>bundled</comment>
      <translation>Calles</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/streets.yaml" />
      <source>No diagonals, so one obstacle stops a runner. Each player has only two.</source>
      <comment>bundled</comment>
      <translation>Sin diagonales, un obstáculo frena a un corredor. Cada jugador tiene solo dos.</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/trio.yaml" />
      <source>Trio</source>
      <comment>bundled</comment>
      <translation>Trío</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/trio.yaml" />
      <source>For three, with five obstacles each. Blue moves last, so it has the most room.</source>
      <comment>bundled</comment>
      <translation>Para tres, con cinco obstáculos cada uno. Azul mueve al final, así que tiene más espacio.</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/well.yaml" />
      <source>The Well</source>
      <comment>bundled</comment>
      <translation>El pozo</translation>
    </message>
    <message>
      <location filename="../../sample_content/layouts/well.yaml" />
      <source>One finish cell, on which no obstacle may stand. A short scramble.</source>
      <comment>bundled</comment>
      <translation>Una sola casilla de meta, que no admite obstáculos. Una carrera corta.</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/escape-classic.yaml" />
      <source>Escape</source>
      <comment>bundled</comment>
      <translation>Fuga</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/escape-classic.yaml" />
      <source>A race for two, on the Classic layout.</source>
      <comment>bundled</comment>
      <translation>Una carrera para dos, en el circuito Clásico.</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/europe-six.yaml" />
      <source>Europe for six</source>
      <comment>bundled</comment>
      <translation>Europa para seis</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/europe-six.yaml" />
      <source>Six teams, who all attack at once.</source>
      <comment>bundled</comment>
      <translation>Seis equipos, que atacan todos a la vez.</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/europe.yaml" />
      <source>The full game, on 34 lands.</source>
      <comment>bundled</comment>
      <translation>El juego completo, en 34 territorios.</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/isle.yaml" />
      <source>A short game, on 12 lands.</source>
      <comment>bundled</comment>
      <translation>Una partida corta, en 12 territorios.</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/look-and-listen.yaml" />
      <source>Look and listen</source>
      <comment>bundled</comment>
      <translation>Mira y escucha</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/look-and-listen.yaml" />
      <source>A quiz of thirty questions with formulas, diagrams, sound and video.</source>
      <comment>bundled</comment>
      <translation>Un concurso de treinta preguntas con fórmulas, diagramas, sonido y video.</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/quiz-night.yaml" />
      <source>Quiz night</source>
      <comment>bundled</comment>
      <translation>Noche de concurso</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/quiz-night.yaml" />
      <source>Three rounds of five questions, and no board.</source>
      <comment>bundled</comment>
      <translation>Tres rondas de cinco preguntas, sin tablero.</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/whole-class.yaml" />
      <source>Europe for the whole class</source>
      <comment>bundled</comment>
      <translation>Europa para toda la clase</translation>
    </message>
    <message>
      <location filename="../../sample_content/sessions/whole-class.yaml" />
      <source>Seven teams, and every question is for all of them.</source>
      <comment>bundled</comment>
      <translation>Siete equipos, y cada pregunta es para todos.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/formats/maps/atlas.py" />
      <source>Natural Earth (public domain)</source>
      <comment>bundled</comment>
      <translation>Natural Earth (dominio público)</translation>
    </message>
  </context>
</TS>
