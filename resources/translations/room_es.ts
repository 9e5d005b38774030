<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- These translations are model-made. No native speaker has checked them. -->
<TS version="2.1" language="es" sourcelanguage="en">
  <context>
    <name>room</name>
    <message>
      <location filename="../../gm_studio/content/kinds/base.py" />
      <source>That is not a number.</source>
      <translation>Eso no es un número.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/base.py" />
      <source>That cannot be an answer.</source>
      <translation>Eso no vale como respuesta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/base.py" />
      <source>{number} %</source>
      <translation>{number} %</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/base.py" />
      <source>Write down a year</source>
      <translation>Hay que escribir un año</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/base.py" />
      <source>Write down a number: … {unit}</source>
      <translation>Hay que escribir un número: … {unit}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/base.py" />
      <source>Write down a number</source>
      <translation>Hay que escribir un número</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/text.py" />
      <source>Write down your answer</source>
      <translation>Escribe tu respuesta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/language.py" />
      <source>{others} and {last}</source>
      <translation>{others} y {last}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/commands.py" />
      <source>That was not understood. Reload the page.</source>
      <translation>No se ha entendido. Recarga la página.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/hub.py" />
      <source>Tell the game master.</source>
      <translation>Avisa a quien dirige el juego.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/hub.py" />
      <source>Your team has a newer answer.</source>
      <translation>Tu equipo tiene una respuesta más reciente.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/hub.py" />
      <source>Join a team first.</source>
      <translation>Únete primero a un equipo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/hub.py" />
      <source>Ask the game master to change your team.</source>
      <translation>Pide el cambio de equipo a quien dirige el juego.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/views.py" />
      <source>No answer</source>
      <translation>Sin respuesta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/views.py" />
      <source>Closest!</source>
      <translation>¡Lo más cerca!</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/views.py" />
      <source>Right!</source>
      <translation>¡Correcto!</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/views.py" />
      <source>Wrong</source>
      <translation>Incorrecto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/views.py" />
      <source>Mark {marks} of {needed}.</source>
      <translation>Marca {marks} de {needed}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/views.py" />
      <source>Your marks make a point.</source>
      <translation>Las marcas suman un punto.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Which team are you?</source>
      <translation>¿Cuál es tu equipo?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>{n} joined</source>
      <translation>{n} dentro</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Type the code on the board</source>
      <translation>Escribe el código de la pantalla</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>That is not the code.</source>
      <translation>Ese no es el código.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Join</source>
      <translation>Entrar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Joining is closed. Ask the game master.</source>
      <translation>La entrada está cerrada. Pregunta a quien dirige el juego.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>The game master has removed this phone.</source>
      <translation>Quien dirige el juego ha quitado este teléfono.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>The game has no room for another phone.</source>
      <translation>No caben más teléfonos en la partida.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>This game has ended.</source>
      <translation>Esta partida ha terminado.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Connecting…</source>
      <translation>Conectando…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Sending…</source>
      <translation>Enviando…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Received</source>
      <translation>Recibido</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Received. You can still change it.</source>
      <translation>Recibido. Aún puedes cambiarlo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Send</source>
      <translation>Enviar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Erase</source>
      <translation>Borrar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Pass</source>
      <translation>Pasar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Your answer</source>
      <translation>Tu respuesta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>{n} s</source>
      <translation>{n} s</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Look at the board</source>
      <translation>Mira la pantalla</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Change team</source>
      <translation>Cambiar de equipo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>It works</source>
      <translation>Funciona</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>To shift an obstacle, tap it first.</source>
      <translation>Para mover un obstáculo, tócalo primero.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Hold to see the answer</source>
      <translation>Mantén pulsado para ver la respuesta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>by phone</source>
      <translation>por teléfono</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Undo</source>
      <translation>Deshacer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>More time</source>
      <translation>Más tiempo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Pause</source>
      <translation>Pausa</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Blank</source>
      <translation>Oscurecer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Right</source>
      <translation>Correcto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Back</source>
      <translation>Atrás</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Score</source>
      <translation>Puntuación</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Place</source>
      <translation>Puesto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>The question's picture</source>
      <translation>La imagen de la pregunta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Space</source>
      <translation>Espacio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Set the right answer</source>
      <translation>Fijar la respuesta correcta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>How to play</source>
      <translation>Cómo se juega</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>Final standings, after a play-off</source>
      <translation>Clasificación final, tras el desempate</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>Final standings</source>
      <translation>Clasificación final</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>To be continued</source>
      <translation>Continuará</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>The standings so far</source>
      <translation>Clasificación provisional</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>Listen to the question</source>
      <translation>Atención a la pregunta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>The closer guess wins</source>
      <translation>Gana la mejor estimación</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>This question is void</source>
      <translation>Esta pregunta queda anulada</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>{amount} off</source>
      <translation>{amount} de error</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>exact</source>
      <translation>exacto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>{team}: right</source>
      <translation>{team}: correcto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>{team}: wrong</source>
      <translation>{team}: incorrecto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>Nobody guessed</source>
      <translation>Nadie ha dado un número</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>Nobody is right</source>
      <translation>Nadie ha acertado</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>{player} is closest</source>
      <translation>{player} es quien más se acerca</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>{player} is right</source>
      <translation>{player} acierta</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/audience.py" />
      <source>{n} players</source>
      <translation>
        <numerusform>{n} jugador</numerusform>
        <numerusform>{n} jugadores</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/audience.py" />
      <source>{n} teams</source>
      <translation>
        <numerusform>{n} equipo</numerusform>
        <numerusform>{n} equipos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>{teams} are closest</source>
      <translation>Mejor estimación: {teams}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>{teams} are equally close</source>
      <translation>Empate: {teams}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>Everybody is right</source>
      <translation>Todos han acertado</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>{teams} are right</source>
      <translation>Acierto para {teams}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>Expansion</source>
      <translation>Expansión</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>Division</source>
      <translation>Reparto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>War</source>
      <translation>Guerra</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>turn {turn} of {turns}</source>
      <translation>turno {turn} de {turns}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>Conquest</source>
      <translation>Conquista</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>The game is shortened.</source>
      <translation>La partida se acorta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>{team} win</source>
      <translation>Victoria para {team}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>{teams} share the win</source>
      <translation>Victoria compartida: {teams}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>{n} free lands</source>
      <translation>
        <numerusform>{n} territorio libre</numerusform>
        <numerusform>{n} territorios libres</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>In turn, each team claims a free land that borders its own.</source>
      <translation>Por orden, cada equipo reclama un territorio libre que limite con uno suyo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Boxed in? Claim any free land.</source>
      <translation>¿Sin salida? Vale cualquier territorio libre.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>One question for all. Agree on a letter, and show it when time is up.</source>
      <translation>Una pregunta para todos. Cada equipo acuerda una letra y la muestra al acabarse el tiempo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Right: the land is yours. Wrong: your circle comes back.</source>
      <translation>Con un acierto se gana el territorio. Con un fallo se retira la ficha.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>No claim? A right answer earns a mark, and three marks score a point.</source>
      <translation>¿Sin objetivo? Un acierto da una marca, y tres marcas, un punto.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Round 1 · up to {n} turns</source>
      <translation>
        <numerusform>Fase 1 · hasta {n} turno</numerusform>
        <numerusform>Fase 1 · hasta {n} turnos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Claim</source>
      <translation>Reclamar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Answer</source>
      <translation>Responder</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Move in</source>
      <translation>Ocupar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Round 2</source>
      <translation>Fase 2</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Round 2 · until no land is free</source>
      <translation>Fase 2 · hasta que no queden territorios libres</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>In turn, take a free land, next to your own if there is one.</source>
      <translation>Por turnos, se ocupa un territorio libre, vecino si lo hay.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Be right</source>
      <translation>Acertar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Each team that is right wins a land, while any is free.</source>
      <translation>Cada equipo que acierta gana un territorio, mientras quede alguno libre.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Take</source>
      <translation>Ocupar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>The answer is a number. Now write yours on paper.</source>
      <translation>La respuesta es un número. Cada equipo escribe el suyo en un papel.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>The answer is a number. You have {n} seconds to write yours on paper.</source>
      <translation>
        <numerusform>La respuesta es un número. Hay {n} segundo para escribirlo en un papel.</numerusform>
        <numerusform>La respuesta es un número. Hay {n} segundos para escribirlo en un papel.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>The closest guess wins, over or under alike.</source>
      <translation>Gana quien más se acerque, por arriba o por abajo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>A tie wins for all.</source>
      <translation>Si hay empate, ganan todos los empatados.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Teams that tie guess again.</source>
      <translation>Los empatados vuelven a estimar.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>The winner takes a free land, next to their own if there is one.</source>
      <translation>El ganador ocupa un territorio libre, junto a uno suyo si lo hay.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>The winner takes two free lands and the runner-up one, next to their own if there is one.</source>
      <translation>El ganador ocupa dos territorios libres y el segundo uno, junto a los suyos si los hay.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Guess</source>
      <translation>Estimar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Get close</source>
      <translation>Acercarse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>In turn, each team may attack an enemy land that borders its own.</source>
      <translation>Por orden, cada equipo puede atacar un territorio rival que limite con uno suyo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Attacker and defender get the same question.</source>
      <translation>Atacante y defensor reciben la misma pregunta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>One question settles all attacks.</source>
      <translation>Una sola pregunta decide todos los ataques.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>A castle falls after {n} won attacks.</source>
      <translation>
        <numerusform>Un castillo cae tras {n} ataque ganado.</numerusform>
        <numerusform>Un castillo cae tras {n} ataques ganados.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Castles cannot be attacked.</source>
      <translation>Los castillos no se pueden atacar.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>A castle falls after {n} won attacks, and all its team's lands with it.</source>
      <translation>
        <numerusform>Un castillo cae tras {n} ataque ganado, y con él todos los territorios de su equipo.</numerusform>
        <numerusform>Un castillo cae tras {n} ataques ganados, y con él todos los territorios de su equipo.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>If both are right, the closer guess wins.</source>
      <translation>Si ambos aciertan, gana la mejor estimación.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>If both are right, the defender holds.</source>
      <translation>Si ambos aciertan, el defensor resiste.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>All other teams answer for a mark.</source>
      <translation>Los demás equipos responden por una marca.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>A winning attacker takes the land.</source>
      <translation>Si gana el atacante, se queda con el territorio.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Round 3 · {n} turns</source>
      <translation>
        <numerusform>Fase 3 · {n} turno</numerusform>
        <numerusform>Fase 3 · {n} turnos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Attack</source>
      <translation>Atacar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Duel</source>
      <translation>Duelo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Conquer</source>
      <translation>Conquistar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} claim {land}.</source>
      <translation>Territorio reclamado por {team}: {land}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} pass.</source>
      <translation>{team}: turno sin jugar.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{teams} are closest.</source>
      <translation>Mejor estimación: {teams}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{teams} are second closest.</source>
      <translation>Segunda mejor estimación: {teams}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{teams} are equally close.</source>
      <translation>Empate: {teams}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>Nobody guessed.</source>
      <translation>Nadie ha dado un número.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} take {land}.</source>
      <translation>Nuevo territorio para {team}: {land}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} attack {land}, held by {defender}.</source>
      <translation>{team} contra {defender}. Objetivo: {land}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{teams} are both right, so a guess decides {land}.</source>
      <translation>{teams}: dos aciertos, así que decide una estimación. En juego: {land}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{defender} hold {land}: {why}.</source>
      <translation>{land}: defensa lograda por {defender} ({why}).</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} knock a circle off the castle in {land}: {why}.</source>
      <translation>{land}: ataque ganado por {team}, el castillo pierde una ficha ({why}).</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} take {land} from {defender}: {why}.</source>
      <translation>{land}: conquista para {team} contra {defender} ({why}).</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{defender} are out, and their lands go to {team}.</source>
      <translation>Fin de la partida para {defender}: sus territorios son para {team}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The attack of {team} on {land} lapses.</source>
      <translation>{land}: se anula el ataque lanzado por {team}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The round is over: {why}.</source>
      <translation>Fin de la fase: {why}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} win the play-off.</source>
      <translation>El desempate es para {team}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>A land to take for {teams}.</source>
      <translation>Un territorio por ocupar para {teams}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>No land is taken.</source>
      <translation>No se ocupa ningún territorio.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} are withdrawn from the game.</source>
      <translation>{team}: retirada del juego.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} are back in the game.</source>
      <translation>{team}: de vuelta al juego.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The claim of {team} on {land} lapses.</source>
      <translation>{land}: se anula la reclamación de {team}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The closest guess takes a land</source>
      <translation>La mejor estimación gana un territorio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The closest guess takes two lands</source>
      <translation>La mejor estimación gana dos territorios</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The closest takes two lands, the runner-up one</source>
      <translation>La mejor estimación gana dos territorios; la segunda, uno</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} were wrong</source>
      <translation>{team}: respuesta incorrecta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{defender} were wrong</source>
      <translation>{defender}: respuesta incorrecta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>closer guess</source>
      <translation>mejor estimación</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>the guesses tied</source>
      <translation>estimaciones empatadas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>neither team guessed</source>
      <translation>ningún equipo dio un número</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>all its turns are played</source>
      <translation>se han jugado todos los turnos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>no team can claim a land</source>
      <translation>ningún equipo puede reclamar un territorio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>no land is free</source>
      <translation>no quedan territorios libres</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>only one team holds land</source>
      <translation>solo un equipo tiene territorios</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>the game master ended it</source>
      <translation>así lo decide quien dirige el juego</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>both were right</source>
      <translation>ambos acertaron</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{defender} are withdrawn</source>
      <translation>{defender}: en pausa</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>A mark for {teams}.</source>
      <translation>Una marca para {teams}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>A third mark, and a point, for {teams}.</source>
      <translation>Tercera marca, y un punto, para {teams}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>Both sides are right, so a guess decides {lands}.</source>
      <translation>Ambos bandos aciertan, así que decide una estimación. En juego: {lands}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The next round is skipped: {why}.</source>
      <translation>Se salta la fase siguiente: {why}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>Another guess decides.</source>
      <translation>Decide otra estimación.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} move into {land}</source>
      <translation>{team} ({land})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>Right answer: {claims}.</source>
      <translation>Acierto y territorio ganado: {claims}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} miss {land}</source>
      <translation>{team} ({land})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>Wrong answer: {claims}.</source>
      <translation>Fallo, sin territorio: {claims}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} have nothing to claim.</source>
      <translation>{team}: nada que reclamar.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} have nothing to attack.</source>
      <translation>{team}: nada que atacar.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} lose {n} points.</source>
      <translation>
        <numerusform>{n} punto menos para {team}.</numerusform>
        <numerusform>{n} puntos menos para {team}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} gain {n} points.</source>
      <translation>
        <numerusform>{n} punto más para {team}.</numerusform>
        <numerusform>{n} puntos más para {team}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The game master hands {land} to {team}.</source>
      <translation>Quien dirige el juego asigna un territorio: {land}, para {team}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The game master frees {land}.</source>
      <translation>Quien dirige el juego libera un territorio: {land}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>Play-off</source>
      <translation>Desempate</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team}, claim a land</source>
      <translation>{team}: toca reclamar un territorio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team}, take a land</source>
      <translation>{team}: toca ocupar un territorio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team}, choose a land to attack</source>
      <translation>{team}: toca elegir dónde atacar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>A right answer moves your circle in</source>
      <translation>Quien acierta ocupa su territorio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>A guess for second place</source>
      <translation>Una estimación por el segundo puesto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>Each right answer takes a land</source>
      <translation>Cada acierto gana un territorio</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>A guess to break the tie</source>
      <translation>Una estimación para desempatar</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{n} attacks, one question</source>
      <translation>
        <numerusform>{n} ataque, una pregunta</numerusform>
        <numerusform>{n} ataques, una pregunta</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} attack {land}</source>
      <translation>{team} al ataque: {land}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The closer guess wins {land}</source>
      <translation>{land}: gana la mejor estimación</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>out</source>
      <translation>fuera de juego</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>withdrawn</source>
      <translation>en pausa</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>for a mark</source>
      <translation>por una marca</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>attacking {land}</source>
      <translation>ataque: {land}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>claiming {land}</source>
      <translation>objetivo: {land}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>defending</source>
      <translation>en defensa</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>choosing</source>
      <translation>eligiendo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>nothing to claim</source>
      <translation>nada que reclamar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>next</source>
      <translation>a continuación</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/results.py" />
      <source>{team} take {land}</source>
      <translation>{team} toman {land}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/results.py" />
      <source>{defender} hold {land}</source>
      <translation>{defender} conservan {land}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/results.py" />
      <source>The attack on {land} lapses</source>
      <translation>El ataque a {land} queda sin efecto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/results.py" />
      <source>{team} breach the castle</source>
      <translation>{team} abren brecha en el castillo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/results.py" />
      <source>{defender} are out</source>
      <translation>{defender} quedan fuera</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/results.py" />
      <source>The castle of {defender} falls</source>
      <translation>Cae el castillo de {defender}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/results.py" />
      <source>{team} claim {land}</source>
      <translation>{team} reclaman {land}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/shortening.py" />
      <source>Expansion ends after turn {turn}.</source>
      <translation>La expansión termina tras el turno {turn}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/shortening.py" />
      <source>Division ends with {n} lands still free.</source>
      <translation>
        <numerusform>El reparto termina cuando quede {n} territorio libre.</numerusform>
        <numerusform>El reparto termina cuando queden {n} territorios libres.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/shortening.py" />
      <source>Division gets no more questions.</source>
      <translation>No habrá más preguntas en el reparto.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/shortening.py" />
      <source>War ends after turn {turn}.</source>
      <translation>La guerra termina tras el turno {turn}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/shortening.py" />
      <source>War is left out.</source>
      <translation>No habrá guerra.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/board.py" />
      <source>Yellow</source>
      <translation>Amarillo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/board.py" />
      <source>Purple</source>
      <translation>Morado</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/board.py" />
      <source>Blue</source>
      <translation>Azul</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Escape</source>
      <translation>Fuga</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Move</source>
      <translation>Mover</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Obstacle</source>
      <translation>Obstáculo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>{player} is now called {name}.</source>
      <translation>Nuevo nombre para {player}: {name}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Roll the die</source>
      <translation>Tirar el dado</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Won by {player}</source>
      <translation>Victoria para {player}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>A draw</source>
      <translation>Empate</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>computer</source>
      <translation>computadora</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>{player}: roll the die. The highest takes Yellow</source>
      <translation>{player}: ¡a tirar el dado! El más alto lleva el amarillo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>colours</source>
      <translation>colores</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>turn {turn}</source>
      <translation>turno {turn}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>The die shows {face} for {player}.</source>
      <translation>El dado marca {face} para {player}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>{colour} for {player}</source>
      <translation>{colour} para {player}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>A tie: {players} roll again.</source>
      <translation>Empate: {players} vuelven a tirar.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{player} ({colour}): step or swap</source>
      <translation>{player} ({colour}): moverse o intercambiar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{player} ({colour}): a second step, or pass</source>
      <translation>{player} ({colour}): otro paso, o pasar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{player} ({colour}): place or shift an obstacle</source>
      <translation>{player} ({colour}): poner o mover un obstáculo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{player} ({colour}): a question first</source>
      <translation>{player} ({colour}): primero, una pregunta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} is right, and earns the turn.</source>
      <translation>{colour} acierta y juega su turno.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} is wrong, and loses the turn.</source>
      <translation>{colour} falla y pierde el turno.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} is right, and may block.</source>
      <translation>{colour} acierta y puede jugar un obstáculo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} is wrong, and may not block this turn.</source>
      <translation>{colour} falla y no puede jugar un obstáculo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>walled in</source>
      <translation>sin salida</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{n} steps to go</source>
      <translation>
        <numerusform>a {n} paso de la meta</numerusform>
        <numerusform>a {n} pasos de la meta</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>escaped</source>
      <translation>en la meta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>The turns are used up with equal paths: a draw.</source>
      <translation>Se acaban los turnos con caminos iguales: empate.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} escapes!</source>
      <translation>¡{colour} se escapa!</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>The turns are used up, and {colour} is nearest the finish.</source>
      <translation>Se acaban los turnos y {colour} es quien está más cerca de la meta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} steps to {cell}.</source>
      <translation>{colour} va a {cell}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} swaps with the obstacle on {cell}.</source>
      <translation>{colour} se intercambia con el obstáculo de {cell}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} places an obstacle on {cell}.</source>
      <translation>{colour} pone un obstáculo en {cell}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} shifts an obstacle from {source} to {cell}.</source>
      <translation>{colour} mueve un obstáculo de {source} a {cell}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>The game ends as a draw.</source>
      <translation>La partida termina en empate.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} has no step, and passes.</source>
      <translation>{colour} no puede moverse y pasa.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} passes.</source>
      <translation>{colour} pasa.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>Step one cell, in any direction, or swap with your own obstacle next to you.</source>
      <translation>Da un paso en cualquier dirección, o intercámbiate con un obstáculo tuyo que esté al lado.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>Step one cell, but not diagonally, or swap with your own obstacle next to you.</source>
      <translation>Da un paso, pero no en diagonal, o intercámbiate con un obstáculo tuyo que esté al lado.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>Then place an obstacle, or shift one of yours.</source>
      <translation>Luego pon un obstáculo o mueve uno tuyo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>Then place an obstacle, or shift any that stands.</source>
      <translation>Luego pon un obstáculo o mueve cualquiera del tablero.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>A row holds at most {limit}.</source>
      <translation>Como máximo, {limit} por fila.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>A right answer earns the turn.</source>
      <translation>Para jugar el turno hay que acertar una pregunta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>Only a right answer lets you block.</source>
      <translation>Para ello hay que acertar una pregunta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>All answer, but only the answer of the player at it counts.</source>
      <translation>Todos responden, pero solo cuenta la respuesta de quien tiene el turno.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>The first to reach the finish wins. Yellow begins with two steps.</source>
      <translation>Gana quien llegue primero a la meta. Amarillo empieza con dos pasos.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>After {n} turns each, the nearest wins.</source>
      <translation>
        <numerusform>Tras {n} turno cada uno, gana quien esté más cerca.</numerusform>
        <numerusform>Tras {n} turnos cada uno, gana quien esté más cerca.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{n} obstacles each</source>
      <translation>
        <numerusform>{n} obstáculo por jugador</numerusform>
        <numerusform>{n} obstáculos por jugador</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>Block</source>
      <translation>Bloquear</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>Cycle {cycle} is added, with {n} games.</source>
      <translation>
        <numerusform>Se añade la vuelta {cycle}, con {n} partida.</numerusform>
        <numerusform>Se añade la vuelta {cycle}, con {n} partidas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>{player} gets {n} points</source>
      <translation>
        <numerusform>{n} punto más para {player}</numerusform>
        <numerusform>{n} puntos más para {player}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>{player} loses {n} points</source>
      <translation>
        <numerusform>{n} punto menos para {player}</numerusform>
        <numerusform>{n} puntos menos para {player}</numerusform>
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
      <translation>{title}, ronda {round}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>{played} of {n} games played</source>
      <translation>
        <numerusform>partidas jugadas: {played} de {n}</numerusform>
        <numerusform>partidas jugadas: {played} de {n}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>{wins} won, {draws} drawn, {games} played</source>
      <translation>ganadas: {wins}, empatadas: {draws}, jugadas: {games}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>Next, in round {round}</source>
      <translation>A continuación, en la ronda {round}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>The game of {players} has no result</source>
      <translation>sin resultado para {players}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>{players} drew</source>
      <translation>empate entre {players}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>{winner} beat {others}</source>
      <translation>victoria para {winner} contra {others}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>Round {round}: {outcome}.</source>
      <translation>Ronda {round}: {outcome}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>Round {round}, corrected: {outcome}.</source>
      <translation>Ronda {round}, corregida: {outcome}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The question is asked aloud.</source>
      <translation>La pregunta se hace en voz alta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The question is swapped.</source>
      <translation>Se cambia la pregunta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>Show the question</source>
      <translation>Mostrar la pregunta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>Start the clock</source>
      <translation>Iniciar el reloj</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>Answer of {team}</source>
      <translation>Respuesta ({team})</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/flow.py" />
      <source>{n} questions from {title} added.</source>
      <translation>
        <numerusform>Se añade {n} pregunta de «{title}».</numerusform>
        <numerusform>Se añaden {n} preguntas de «{title}».</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The game is paused until next time.</source>
      <translation>La partida queda en pausa hasta la próxima vez.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The game goes on.</source>
      <translation>La partida continúa.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The game has no time limit.</source>
      <translation>La partida no tiene límite de tiempo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The game is to finish by {time}.</source>
      <translation>Hora límite de la partida: {time}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>A play-off between {teams}.</source>
      <translation>Desempate entre {teams}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>Move on</source>
      <translation>Continuar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>Shorten the game</source>
      <translation>Acortar la partida</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The reveal</source>
      <translation>Mostrar la solución</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The last question is void.</source>
      <translation>La última pregunta queda anulada.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The last question is corrected.</source>
      <translation>La última pregunta queda corregida.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/flow.py" />
      <source>{n} later steps are taken back.</source>
      <translation>
        <numerusform>Se deshace {n} paso posterior.</numerusform>
        <numerusform>Se deshacen {n} pasos posteriores.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The right answer is set.</source>
      <translation>Queda fijada la respuesta correcta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>Another option is accepted as right.</source>
      <translation>Se da por buena otra opción.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The answer key is corrected.</source>
      <translation>Se ha corregido la solución.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The answer key is corrected, in the pack too.</source>
      <translation>Se ha corregido la solución, también en el paquete de preguntas.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/history.py" />
      <source>Undone: {step}.</source>
      <translation>Deshecho: {step}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/history.py" />
      <source>Redone: {step}.</source>
      <translation>Rehecho: {step}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/host.py" />
      <source>{round} is over</source>
      <translation>{round}: fin de la fase</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/host.py" />
      <source>{team} are now called {name}.</source>
      <translation>Nuevo nombre para {team}: {name}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/phone_rules.py" />
      <source>The time is up.</source>
      <translation>Se acabó el tiempo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/phone_rules.py" />
      <source>Your team answered before this phone joined.</source>
      <translation>El equipo respondió antes de que se uniera este teléfono.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/phone_rules.py" />
      <source>Your team is withdrawn. The game master can let it rejoin.</source>
      <translation>El equipo está en pausa. Quien dirige el juego puede readmitirlo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/phone_rules.py" />
      <source>The game is paused.</source>
      <translation>La partida está en pausa.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/phone_rules.py" />
      <source>That question is not open for answers.</source>
      <translation>Esa pregunta no admite respuestas ahora.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/phone_rules.py" />
      <source>It is not your turn.</source>
      <translation>Ahora le toca a otro.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/phone_rules.py" />
      <source>The game master has taken your answer.</source>
      <translation>Quien dirige el juego ha anotado la respuesta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/phone_rules.py" />
      <source>Everybody has answered.</source>
      <translation>Todos han respondido.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/phone_rules.py" />
      <source>That answer was for another question.</source>
      <translation>Esa respuesta era para otra pregunta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/question_preview.py" />
      <source>Foxes</source>
      <translation>Zorros</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/question_preview.py" />
      <source>Whales</source>
      <translation>Ballenas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/question_preview.py" />
      <source>Owls</source>
      <translation>Búhos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/question_preview.py" />
      <source>Frogs</source>
      <translation>Ranas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/host.py" />
      <source>Quiz</source>
      <translation>Concurso</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/host.py" />
      <source>Round {number}</source>
      <translation>Ronda {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/host.py" />
      <source>question {number} of {count}</source>
      <translation>pregunta {number} de {count}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>{n} points off for {team}.</source>
      <translation>
        <numerusform>{n} punto menos para {team}.</numerusform>
        <numerusform>{n} puntos menos para {team}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>{n} points for {team}.</source>
      <translation>
        <numerusform>{n} punto para {team}.</numerusform>
        <numerusform>{n} puntos para {team}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>The round ends here.</source>
      <translation>La ronda termina aquí.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>The play-off goes to {team}.</source>
      <translation>El desempate es para {team}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>The play-off settles nothing yet.</source>
      <translation>El desempate aún no decide nada.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>Nobody scores.</source>
      <translation>Nadie puntúa.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>A point for {team}.</source>
      <translation>Un punto para {team}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>A point each for {teams}.</source>
      <translation>Un punto para {teams}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>{player} wins</source>
      <translation>Gana {player}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>Round {number} of {rounds} · {n} questions</source>
      <translation>
        <numerusform>Ronda {number} de {rounds} · {n} pregunta</numerusform>
        <numerusform>Ronda {number} de {rounds} · {n} preguntas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>Everybody answers every question. Show your answer when time is up.</source>
      <translation>Todos responden a cada pregunta. La respuesta se muestra al acabarse el tiempo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>Score points</source>
      <translation>Puntuar</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>A right answer scores a point.</source>
      <translation>Una respuesta correcta vale un punto.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>For a guess, the closest scores. A tie scores for all.</source>
      <translation>En una estimación puntúa quien más se acerque. Si empatan, puntúan todos ellos.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/revision.py" />
      <source>Also right: {options}.</source>
      <translation>También es correcto: {options}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>The game has moved on.</source>
      <translation>La partida ya ha avanzado.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>That cannot be chosen.</source>
      <translation>Eso no se puede elegir.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/view.py" />
      <source>{n} points</source>
      <translation>
        <numerusform>{n} punto</numerusform>
        <numerusform>{n} puntos</numerusform>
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
      <translation>llena</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Symbols mark the castles.</source>
      <translation>Los símbolos marcan los castillos.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>A dotted line is a border across the sea.</source>
      <translation>Una línea de puntos es una frontera por mar.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Nobody can cross a wall.</source>
      <translation>Nadie puede cruzar una muralla.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>A number in brackets is a land's value.</source>
      <translation>El número entre paréntesis es el valor del territorio.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Cut them out as you need them. They are {mm} mm across.</source>
      <translation>Se recortan según hagan falta. Miden {mm} mm de diámetro.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Circles</source>
      <translation>Fichas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>After a classroom rule sheet by {author}.</source>
      <translation>Basado en unas reglas para el aula de {author}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Conquest: the rules</source>
      <translation>Conquista: las reglas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Note the lands that each team wins and loses. Count up when the war is over.</source>
      <translation>Anotar los territorios que gana y pierde cada equipo. Sumar al terminar la guerra.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Expansion, turn {n}</source>
      <translation>Expansión, turno {n}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>War, turn {n}</source>
      <translation>Guerra, turno {n}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Value of the lands held</source>
      <translation>Valor de los territorios</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Extra castle circles</source>
      <translation>Fichas extra en castillos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Adjustments</source>
      <translation>Ajustes</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Marks: a point for every three</source>
      <translation>Marcas: un punto por cada tres</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>The first team starts each round. Each later turn starts one team on.</source>
      <translation>El primer equipo abre cada fase. Cada turno posterior lo abre el equipo siguiente.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Every turn goes in the order that is shown on the board.</source>
      <translation>Todos los turnos siguen el orden que figura en el tablero.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>In each turn, the team with the lowest score goes first.</source>
      <translation>En cada turno empieza el equipo con menos puntos.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Before you start</source>
      <translation>Antes de empezar</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Each team puts {n} circles on its castle. Its other lands carry one each.</source>
      <translation>
        <numerusform>Cada equipo pone {n} ficha en su castillo. Sus demás territorios llevan una cada uno.</numerusform>
        <numerusform>Cada equipo pone {n} fichas en su castillo. Sus demás territorios llevan una cada uno.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Teams have {n} seconds to choose a letter.</source>
      <translation>
        <numerusform>Los equipos tienen {n} segundo para elegir una letra.</numerusform>
        <numerusform>Los equipos tienen {n} segundos para elegir una letra.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>A team that gives no answer is wrong. No question is asked twice.</source>
      <translation>No responder cuenta como fallo. Ninguna pregunta se repite.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Questions in all, guesses apart: {limit}. A round ends early to leave the war its turns, and the war goes on while questions are left.</source>
      <translation>Preguntas en total, sin contar las estimaciones: {limit}. Una fase acaba antes para dejar sus turnos a la guerra, y la guerra sigue mientras queden preguntas.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Every team answers every question but a guess. With nothing at stake, a right answer earns a mark, and every third mark scores a point.</source>
      <translation>Todos los equipos responden a todo, salvo a las estimaciones. Sin nada en juego, un acierto da una marca, y cada tercera marca vale un punto.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>A team that the game master withdraws is skipped and cannot win, until it rejoins. Its lands stay, undefended.</source>
      <translation>Un equipo retirado por quien dirige el juego no juega ni puede ganar hasta que vuelva. Conserva sus territorios, sin defensa.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Round 1: Expansion</source>
      <translation>Fase 1: Expansión</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Round 2: Division</source>
      <translation>Fase 2: Reparto</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Round 3: War</source>
      <translation>Fase 3: Guerra</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>A land counts 1, unless the map gives it a value. Each circle beyond the first on a castle counts 1.</source>
      <translation>Un territorio vale 1, salvo que el mapa le dé otro valor. En un castillo, cada ficha a partir de la segunda vale 1.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>The highest score wins. Equal scores share the win, or play it off with a guess.</source>
      <translation>Gana la puntuación más alta. Si hay empate, se comparte la victoria o se desempata con una estimación.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>This round is left out.</source>
      <translation>Esta fase no se juega.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>A team with nothing to claim is skipped.</source>
      <translation>Se salta al equipo que no tenga nada que reclamar.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>A team with no free land beside it may claim any free land.</source>
      <translation>Un equipo sin territorios libres al lado puede reclamar cualquier territorio libre.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>In order, each team claims a free land next to its own, by putting a circle on the border, or passes. No two teams claim the same land.</source>
      <translation>Por orden, cada equipo reclama un territorio libre vecino poniendo una ficha en la frontera, o pasa. Dos equipos no pueden reclamar el mismo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>All get one question. Right: move your circle in. Wrong: take it back.</source>
      <translation>Todos reciben la misma pregunta. Con un acierto, la ficha entra. Con un fallo, se retira.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>The round ends after {n} turns, or when no team can claim.</source>
      <translation>
        <numerusform>La fase termina tras {n} turno, o cuando ningún equipo puede reclamar.</numerusform>
        <numerusform>La fase termina tras {n} turnos, o cuando ningún equipo puede reclamar.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Take a land next to your own if there is one. The round ends when no land is free.</source>
      <translation>Hay que ocupar un territorio vecino, si lo hay. La fase termina cuando no queda ninguno libre.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>All get one question. In order, each team that is right takes a land.</source>
      <translation>Hay una pregunta para todos. En orden, cada equipo que acierta ocupa un territorio.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>The closest team, over or under, takes a free land.</source>
      <translation>El equipo que más se acerque, por arriba o por abajo, ocupa un territorio libre.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>The closest team, over or under, takes two free lands, and the runner-up one.</source>
      <translation>El equipo que más se acerque, por arriba o por abajo, ocupa dos territorios libres, y el segundo, uno.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Teams that tie get another guess, they alone.</source>
      <translation>Los equipos empatados, y solo ellos, reciben otra pregunta de estimación.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Teams that tie for closest take one land each, and no other team does.</source>
      <translation>Los equipos empatados en cabeza ocupan un territorio cada uno, y nadie más.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>The answer is a number. Teams have {n} seconds to write down a guess.</source>
      <translation>
        <numerusform>La respuesta es un número. Los equipos tienen {n} segundo para escribir su estimación.</numerusform>
        <numerusform>La respuesta es un número. Los equipos tienen {n} segundos para escribir su estimación.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>The answer is a number. Each team writes down a guess.</source>
      <translation>La respuesta es un número. Cada equipo escribe su estimación.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Each attack is settled at once, by one question to both teams.</source>
      <translation>Cada ataque se resuelve en el acto, con una pregunta para ambos equipos.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>All attacks are declared first, on different lands. One question and at most one guess settle them in order. An attack lapses if its land has changed hands.</source>
      <translation>Primero se declaran todos los ataques, a territorios distintos. Una pregunta y, como mucho, una estimación los resuelven en orden. Un ataque se anula si su territorio ha cambiado de dueño.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>All attacks are declared first, on different lands. One question settles them in order. An attack lapses if its land has changed hands.</source>
      <translation>Primero se declaran todos los ataques, a territorios distintos. Una pregunta los resuelve en orden. Un ataque se anula si su territorio ha cambiado de dueño.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>A won attack knocks one circle off a castle. With the last, it is taken.</source>
      <translation>Un ataque ganado quita una ficha al castillo. Con la última, queda conquistado.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>A won attack knocks one circle off a castle. With the last, the attacker takes all of that team's lands, and the team is out.</source>
      <translation>Un ataque ganado quita una ficha al castillo. Con la última, el atacante se queda con todos los territorios de ese equipo, que queda eliminado.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>In order, each team may attack an enemy land next to its own, by putting a circle on the border. A team that borders no enemy may attack anywhere.</source>
      <translation>Por orden, cada equipo puede atacar un territorio rival vecino poniendo una ficha en la frontera. Quien no limite con ningún rival puede atacar donde quiera.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>The war lasts {n} turns, or until only one team holds land.</source>
      <translation>
        <numerusform>La guerra dura {n} turno, o hasta que solo un equipo tenga territorios.</numerusform>
        <numerusform>La guerra dura {n} turnos, o hasta que solo un equipo tenga territorios.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Only the attacker right: its circle replaces the defender's. Otherwise the defender holds.</source>
      <translation>Si solo acierta el atacante, su ficha sustituye a la del defensor. Si no, el defensor resiste.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Attacker wrong: the defender holds. Only the attacker right: its circle replaces the defender's. Both right: the closer guess wins.</source>
      <translation>Si el atacante falla, el defensor resiste. Si solo acierta el atacante, su ficha sustituye a la del defensor. Si aciertan ambos, gana la mejor estimación.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>If the guesses tie, the defender holds.</source>
      <translation>Si las estimaciones empatan, el defensor resiste.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>If the guesses tie, they guess again. If neither answers, the defender holds.</source>
      <translation>Si las estimaciones empatan, se vuelve a estimar. Si ninguno responde, el defensor resiste.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/paper.py" />
      <source>Race from your symbol to a chequered cell. Any hatched cell is a wall.</source>
      <translation>Corre desde tu símbolo hasta una casilla a cuadros. Las casillas rayadas son muros.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/paper.py" />
      <source>The round token is the character. All are {mm} mm across.</source>
      <translation>La ficha redonda es el peón. Todas miden {mm} mm de ancho.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/paper.py" />
      <source>Characters and obstacles</source>
      <translation>Peones y obstáculos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/paper.py" />
      <source>After a game by {author}.</source>
      <translation>Basado en un juego de {author}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/paper.py" />
      <source>Escape: the rules</source>
      <translation>Fuga: las reglas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/paper.py" />
      <source>Note each player's colour, and tick the winner.</source>
      <translation>Anotar el color de cada jugador y marcar al ganador.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/paper.py" />
      <source>Game {number}</source>
      <translation>Partida {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/paper.py" />
      <source>Wins</source>
      <translation>Victorias</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Each player rolls a die, and again after a tie. The highest takes Yellow, and the lowest Blue.</source>
      <translation>Cada jugador tira un dado, y repite si hay empate. El más alto lleva el amarillo, y el más bajo, el azul.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>The score sheet shows who has which colour.</source>
      <translation>La hoja de puntuación indica el color de cada uno.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Play goes Yellow, Purple, Blue.</source>
      <translation>El orden es Amarillo, Morado, Azul.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Yellow plays first.</source>
      <translation>Empieza Amarillo.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Put your character on its symbol, and keep your {n} obstacles in hand.</source>
      <translation>
        <numerusform>Pon tu peón en su símbolo y guarda {n} obstáculo en la mano.</numerusform>
        <numerusform>Pon tu peón en su símbolo y guarda {n} obstáculos en la mano.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>No two tokens ever share a cell, and nothing enters a wall.</source>
      <translation>Nunca hay dos fichas en una casilla, y nada entra en un muro.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>First move your character</source>
      <translation>Primero, mueve tu peón</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Every turn but your first starts with a question. Wrong: you lose the turn.</source>
      <translation>Todos tus turnos, salvo el primero, empiezan con una pregunta. Si fallas, pierdes el turno.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Step one cell forward, back, sideways or diagonally, even between two obstacles.</source>
      <translation>Da un paso adelante, atrás, de lado o en diagonal, incluso entre dos obstáculos.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Step one cell forward, back or sideways, but not diagonally.</source>
      <translation>Da un paso adelante, atrás o de lado, pero no en diagonal.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Or swap places with an obstacle of your own that is one step away.</source>
      <translation>O intercámbiate con un obstáculo tuyo que esté a un paso.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>You may pass only if you have no step.</source>
      <translation>Solo puedes pasar si no puedes moverte.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Then an obstacle, if you wish</source>
      <translation>Luego, un obstáculo, si quieres</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>The first turn</source>
      <translation>El primer turno</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Yellow may take two steps, and places no obstacle.</source>
      <translation>Amarillo puede dar dos pasos y no pone obstáculo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Purple takes one step, and places no obstacle.</source>
      <translation>Morado da un paso y no pone obstáculo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Blue takes one step, and may place an obstacle.</source>
      <translation>Azul da un paso y puede poner un obstáculo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Winning</source>
      <translation>Cómo se gana</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>The first character to reach a finish cell, by a step or a swap, wins at once.</source>
      <translation>El primer peón que llegue a una casilla de meta, con un paso o un intercambio, gana en el acto.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>After {n} turns each, the shortest free path to the finish wins. A tie is a draw.</source>
      <translation>
        <numerusform>Tras {n} turno cada uno, gana el camino libre más corto hasta la meta. Si son iguales, hay empate.</numerusform>
        <numerusform>Tras {n} turnos cada uno, gana el camino libre más corto hasta la meta. Si son iguales, hay empate.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>The game master may end a stalled game as a draw.</source>
      <translation>Quien dirige el juego puede declarar empate si la partida se atasca.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Place one from your hand on any empty cell, or shift one of yours to an empty cell.</source>
      <translation>Pon uno de tu mano en cualquier casilla vacía, o mueve uno tuyo a una casilla vacía.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Place one from your hand on any empty cell, or shift anyone's to an empty cell.</source>
      <translation>Pon uno de tu mano en cualquier casilla vacía, o mueve el de cualquiera a una casilla vacía.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>After your first turn, you must answer a question right to do so.</source>
      <translation>Después de tu primer turno, para hacerlo tienes que acertar una pregunta.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>A row holds at most {n} obstacles of all colours. Nor may a swap break that limit.</source>
      <translation>
        <numerusform>En una fila cabe como máximo {n} obstáculo, contando todos los colores. Un intercambio tampoco puede superar ese límite.</numerusform>
        <numerusform>En una fila caben como máximo {n} obstáculos, contando todos los colores. Un intercambio tampoco puede superar ese límite.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Obstacles may stand on the finish.</source>
      <translation>Puede haber obstáculos en la meta.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>No obstacle may be placed on the finish, or shifted there.</source>
      <translation>No se puede poner un obstáculo en la meta ni moverlo allí.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/paper.py" />
      <source>Round {number}: {title}</source>
      <translation>Ronda {number}: {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/paper.py" />
      <source>Every team answers every question, on its sheet for the round.</source>
      <translation>Cada equipo responde a todas las preguntas en su hoja de la ronda.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/paper.py" />
      <source>For a guess, the closest team scores it, and teams that tie all do.</source>
      <translation>En una estimación puntúa el equipo que más se acerque y, si hay empate, todos los empatados.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/paper.py" />
      <source>Quiz: the rules</source>
      <translation>Concurso: las reglas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/paper.py" />
      <source>Score sheet</source>
      <translation>Hoja de puntuación</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/choice/paper.py" />
      <source>Answer: {letter}, {answer}</source>
      <translation>Respuesta: {letter}, {answer}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/guess/paper.py" />
      <source>A guess: the closest wins.</source>
      <translation>Estimación: gana quien más se acerque.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/guess/slide.py" />
      <source>no answer</source>
      <translation>sin respuesta</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/on_paper.py" />
      <source>Answer: {answer}</source>
      <translation>Respuesta: {answer}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/board.py" />
      <source>Key to the map</source>
      <translation>Leyenda del mapa</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/board.py" />
      <source>These lands had no room for their full names.</source>
      <translation>En estos territorios no cabía el nombre completo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/board.py" />
      <source>Cut along the dashed lines. Lay each cut edge on its neighbour, between the two arrows, and glue it.</source>
      <translation>Cortar por las líneas discontinuas. Poner cada borde cortado sobre la hoja vecina, entre las dos flechas, y pegarlo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/cut_outs.py" />
      <source>Letter cards</source>
      <translation>Tarjetas de letras</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/cut_outs.py" />
      <source>Each team holds up its answer when the time is over.</source>
      <translation>Cada equipo levanta su respuesta al acabarse el tiempo.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/cut_outs.py" />
      <source>Guess slips</source>
      <translation>Papeletas de estimación</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/cut_outs.py" />
      <source>Write each guess on a new line, and show it when asked.</source>
      <translation>Cada estimación se escribe en una línea nueva y se muestra cuando se pida.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/cut_outs.py" />
      <source>Answer slips</source>
      <translation>Papeletas de respuestas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/cut_outs.py" />
      <source>Write each answer on a new line, and show it when asked.</source>
      <translation>Cada respuesta se escribe en una línea nueva y se muestra cuando se pida.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/kit.py" />
      <source>Table {number}</source>
      <translation>Mesa {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/kit_contents.py" />
      <source>Guesses</source>
      <translation>Preguntas de estimación</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/kit_contents.py" />
      <source>Questions with letters</source>
      <translation>Preguntas con opciones</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/kit_contents.py" />
      <source>Right or wrong</source>
      <translation>Acierto o fallo</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/question_sheet.py" />
      <source>Questions and answers</source>
      <translation>Preguntas y respuestas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/question_sheet.py" />
      <source>For the game master only. Ask them in order, and tick each one off.</source>
      <translation>Solo para quien dirige el juego. Se hacen en orden y se van marcando.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/printing/question_sheet.py" />
      <source>A long game may need {n} more questions of this kind.</source>
      <translation>
        <numerusform>Una partida larga puede necesitar {n} pregunta más de este tipo.</numerusform>
        <numerusform>Una partida larga puede necesitar {n} preguntas más de este tipo.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/rule_sheet.py" />
      <source>Where the original is silent, the rulings are GM Studio's.</source>
      <translation>Lo que el original no aclara lo decide GM Studio.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/rule_sheet.py" />
      <source>A star marks this session's house rules.</source>
      <translation>Una estrella marca las reglas propias de esta partida.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/rule_sheet.py" />
      <source>The board: {credits}</source>
      <translation>El tablero: {credits}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/entrances/duel.py" />
      <source>against</source>
      <translation>contra</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/entrances/results/captions.py" />
      <source>Battle {number} of {count}</source>
      <translation>Batalla {number} de {count}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/entrances/results/captions.py" />
      <source>Claim {number} of {count}</source>
      <translation>Reclamo {number} de {count}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/header.py" />
      <source>Pens down, show your answers</source>
      <translation>¡Lápices abajo, respuestas arriba!</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/header.py" />
      <source>Time is up!</source>
      <translation>¡Se acabó el tiempo!</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/joining.py" />
      <source>Scan it, or type this address</source>
      <translation>Escanéalo o escribe esta dirección</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/joining.py" />
      <source>Code {code}</source>
      <translation>Código {code}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/joining.py" />
      <source>No more phones can join</source>
      <translation>Ya no pueden unirse más teléfonos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/lands.py" />
      <source>{progress} · order</source>
      <translation>{progress} · orden</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/lands.py" />
      <source>standings</source>
      <translation>clasificación</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/map_history.py" />
      <source>How the map was won</source>
      <translation>Así se conquistó el mapa</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/players.py" />
      <source>{left} of {whole} obstacles in hand</source>
      <translation>obstáculos: {left} de {whole}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/podium.py" />
      <source>Who has won?</source>
      <translation>¿Quién ha ganado?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/series.py" />
      <source>Final tally: {progress}</source>
      <translation>Clasificación final · {progress}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/series.py" />
      <source>Tally</source>
      <translation>Clasificación</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/team_names.py" />
      <source>Team {number}</source>
      <translation>Equipo {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/team_names.py" />
      <source>Bees</source>
      <translation>Abejas</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/team_names.py" />
      <source>Robins</source>
      <translation>Petirrojos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/team_names.py" />
      <source>Wolves</source>
      <translation>Lobos</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/team_names.py" />
      <source>Jays</source>
      <translation>Urracas</translation>
    </message>
  </context>
</TS>
