<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- These translations are model-made. No native speaker has checked them. -->
<TS version="2.1" language="fr" sourcelanguage="en">
  <context>
    <name>room</name>
    <message>
      <location filename="../../gm_studio/content/kinds/base.py" />
      <source>That is not a number.</source>
      <translation>Ce n’est pas un nombre.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/base.py" />
      <source>That cannot be an answer.</source>
      <translation>Cela ne peut pas être une réponse.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/base.py" />
      <source>{number} %</source>
      <translation>{number} %</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/base.py" />
      <source>Write down a year</source>
      <translation>Écrivez une année</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/base.py" />
      <source>Write down a number: … {unit}</source>
      <translation>Écrivez un nombre : … {unit}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/base.py" />
      <source>Write down a number</source>
      <translation>Écrivez un nombre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/kinds/text.py" />
      <source>Write down your answer</source>
      <translation>Écrivez votre réponse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/content/language.py" />
      <source>{others} and {last}</source>
      <translation>{others} et {last}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/commands.py" />
      <source>That was not understood. Reload the page.</source>
      <translation>Message incompris. Rechargez la page.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/hub.py" />
      <source>Tell the game master.</source>
      <translation>Prévenez le maître du jeu.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/hub.py" />
      <source>Your team has a newer answer.</source>
      <translation>Votre équipe a une réponse plus récente.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/hub.py" />
      <source>Join a team first.</source>
      <translation>Rejoignez d’abord une équipe.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/hub.py" />
      <source>Ask the game master to change your team.</source>
      <translation>Demandez au maître du jeu de vous changer d’équipe.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/views.py" />
      <source>No answer</source>
      <translation>Pas de réponse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/views.py" />
      <source>Closest!</source>
      <translation>Au plus près !</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/views.py" />
      <source>Right!</source>
      <translation>Juste !</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/views.py" />
      <source>Wrong</source>
      <translation>Incorrect</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/views.py" />
      <source>Mark {marks} of {needed}.</source>
      <translation>Coche {marks} sur {needed}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/views.py" />
      <source>Your marks make a point.</source>
      <translation>Vos coches font un point.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Which team are you?</source>
      <translation>Quelle est votre équipe ?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>{n} joined</source>
      <translation>{n} en ligne</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Type the code on the board</source>
      <translation>Saisissez le code affiché à l’écran</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>That is not the code.</source>
      <translation>Ce n’est pas le bon code.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Join</source>
      <translation>Rejoindre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Joining is closed. Ask the game master.</source>
      <translation>L’accès est fermé. Demandez au maître du jeu.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>The game master has removed this phone.</source>
      <translation>Le maître du jeu a retiré ce téléphone.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>The game has no room for another phone.</source>
      <translation>Il n’y a plus de place pour un autre téléphone.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>This game has ended.</source>
      <translation>Cette partie est terminée.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Connecting…</source>
      <translation>Connexion…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Sending…</source>
      <translation>Envoi…</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Received</source>
      <translation>Reçu</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Received. You can still change it.</source>
      <translation>Reçu. Vous pouvez encore changer.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Send</source>
      <translation>Envoyer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Erase</source>
      <translation>Effacer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Pass</source>
      <translation>Passer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Your answer</source>
      <translation>Votre réponse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>{n} s</source>
      <translation>{n} s</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Look at the board</source>
      <translation>Regardez l’écran</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Change team</source>
      <translation>Changer d’équipe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>It works</source>
      <translation>Ça marche</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>To shift an obstacle, tap it first.</source>
      <translation>Pour déplacer un obstacle, touchez-le d’abord.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Hold to see the answer</source>
      <translation>Maintenir pour voir la réponse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>by phone</source>
      <translation>par téléphone</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Undo</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>More time</source>
      <translation>Plus de temps</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Pause</source>
      <translation>Pause</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Blank</source>
      <translation>Écran noir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Right</source>
      <translation>Juste</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Back</source>
      <translation>Retour</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Score</source>
      <translation>Score</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Place</source>
      <translation>Rang</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>The question's picture</source>
      <translation>L’image de la question</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Space</source>
      <translation>Espace</translation>
    </message>
    <message>
      <location filename="../../gm_studio/phones/words.py" />
      <source>Set the right answer</source>
      <translation>Définir la bonne réponse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>How to play</source>
      <translation>Comment jouer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>Final standings, after a play-off</source>
      <translation>Classement final, après barrage</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>Final standings</source>
      <translation>Classement final</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>To be continued</source>
      <translation>À suivre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>The standings so far</source>
      <translation>Classement provisoire</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>Listen to the question</source>
      <translation>Écoutez la question</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>The closer guess wins</source>
      <translation>La meilleure estimation gagne</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>This question is void</source>
      <translation>Cette question est annulée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>{amount} off</source>
      <translation>{amount} d’écart</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>exact</source>
      <translation>exact</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>{team}: right</source>
      <translation>{team} : bonne réponse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>{team}: wrong</source>
      <translation>{team} : mauvaise réponse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>Nobody guessed</source>
      <translation>Personne n’a proposé de nombre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>Nobody is right</source>
      <translation>Personne n’a trouvé</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>{player} is closest</source>
      <translation>{player} est le plus près</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>{player} is right</source>
      <translation>{player} a raison</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/audience.py" />
      <source>{n} players</source>
      <translation>
        <numerusform>{n} joueur</numerusform>
        <numerusform>{n} joueurs</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/audience.py" />
      <source>{n} teams</source>
      <translation>
        <numerusform>{n} équipe</numerusform>
        <numerusform>{n} équipes</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>{teams} are closest</source>
      <translation>Meilleure estimation : {teams}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>{teams} are equally close</source>
      <translation>Égalité : {teams}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>Everybody is right</source>
      <translation>Tout le monde a trouvé</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/audience.py" />
      <source>{teams} are right</source>
      <translation>Bonne réponse pour {teams}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>Expansion</source>
      <translation>Expansion</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>Division</source>
      <translation>Partage</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>War</source>
      <translation>Guerre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>turn {turn} of {turns}</source>
      <translation>tour {turn} sur {turns}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>Conquest</source>
      <translation>Conquête</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>The game is shortened.</source>
      <translation>La partie est raccourcie.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>{team} win</source>
      <translation>Victoire pour {team}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>{teams} share the win</source>
      <translation>Victoire partagée : {teams}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/host.py" />
      <source>{n} free lands</source>
      <translation>
        <numerusform>{n} territoire libre</numerusform>
        <numerusform>{n} territoires libres</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>In turn, each team claims a free land that borders its own.</source>
      <translation>À tour de rôle, chaque équipe revendique un territoire libre voisin des siens.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Boxed in? Claim any free land.</source>
      <translation>Encerclés ? Choisissez n’importe quel territoire libre.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>One question for all. Agree on a letter, and show it when time is up.</source>
      <translation>Une question pour tous. Mettez-vous d’accord sur une lettre et montrez-la à la fin du temps.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Right: the land is yours. Wrong: your circle comes back.</source>
      <translation>Bonne réponse : le territoire est à vous. Sinon, vous reprenez votre jeton.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>No claim? A right answer earns a mark, and three marks score a point.</source>
      <translation>Pas d’objectif ? Une bonne réponse vaut une coche, et trois coches un point.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Round 1 · up to {n} turns</source>
      <translation>
        <numerusform>Manche 1 · jusqu’à {n} tour</numerusform>
        <numerusform>Manche 1 · jusqu’à {n} tours</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Claim</source>
      <translation>Revendiquer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Answer</source>
      <translation>Répondre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Move in</source>
      <translation>Occuper</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Round 2</source>
      <translation>Manche 2</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Round 2 · until no land is free</source>
      <translation>Manche 2 · tant qu’il reste un territoire libre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>In turn, take a free land, next to your own if there is one.</source>
      <translation>À tour de rôle, prenez un territoire libre, voisin s’il y en a un.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Be right</source>
      <translation>Trouver</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Each team that is right wins a land, while any is free.</source>
      <translation>Chaque équipe qui trouve gagne un territoire, tant qu’il en reste un libre.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Take</source>
      <translation>Prendre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>The answer is a number. Now write yours on paper.</source>
      <translation>La réponse est un nombre. Écrivez le vôtre sur une feuille.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>The answer is a number. You have {n} seconds to write yours on paper.</source>
      <translation>
        <numerusform>La réponse est un nombre. Vous avez {n} seconde pour écrire le vôtre.</numerusform>
        <numerusform>La réponse est un nombre. Vous avez {n} secondes pour écrire le vôtre.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>The closest guess wins, over or under alike.</source>
      <translation>Le nombre le plus proche gagne, au-dessus comme en dessous.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>A tie wins for all.</source>
      <translation>Les ex æquo gagnent tous.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Teams that tie guess again.</source>
      <translation>Les ex æquo rejouent.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>The winner takes a free land, next to their own if there is one.</source>
      <translation>L’équipe gagnante prend un territoire libre, voisin des siens s’il y en a un.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>The winner takes two free lands and the runner-up one, next to their own if there is one.</source>
      <translation>La première équipe prend deux territoires libres et la deuxième un, voisins des leurs s’il y en a.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Guess</source>
      <translation>Estimer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Get close</source>
      <translation>Viser juste</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>In turn, each team may attack an enemy land that borders its own.</source>
      <translation>À tour de rôle, chaque équipe peut attaquer un territoire adverse voisin des siens.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Attacker and defender get the same question.</source>
      <translation>L’attaquant et le défenseur ont la même question.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>One question settles all attacks.</source>
      <translation>Une seule question règle toutes les attaques.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>A castle falls after {n} won attacks.</source>
      <translation>
        <numerusform>Un château tombe après {n} attaque réussie.</numerusform>
        <numerusform>Un château tombe après {n} attaques réussies.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Castles cannot be attacked.</source>
      <translation>On ne peut pas attaquer les châteaux.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>A castle falls after {n} won attacks, and all its team's lands with it.</source>
      <translation>
        <numerusform>Un château tombe après {n} attaque réussie, et avec lui tous les territoires de son équipe.</numerusform>
        <numerusform>Un château tombe après {n} attaques réussies, et avec lui tous les territoires de son équipe.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>If both are right, the closer guess wins.</source>
      <translation>Si les deux trouvent, la meilleure estimation gagne.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>If both are right, the defender holds.</source>
      <translation>Si les deux trouvent, le défenseur tient bon.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>All other teams answer for a mark.</source>
      <translation>Les autres équipes répondent pour une coche.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>A winning attacker takes the land.</source>
      <translation>Si l’attaquant gagne, il prend le territoire.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Round 3 · {n} turns</source>
      <translation>
        <numerusform>Manche 3 · {n} tour</numerusform>
        <numerusform>Manche 3 · {n} tours</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Attack</source>
      <translation>Attaquer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Duel</source>
      <translation>Duel</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/how_to.py" />
      <source>Conquer</source>
      <translation>Conquérir</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} claim {land}.</source>
      <translation>Territoire revendiqué par {team} : {land}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} pass.</source>
      <translation>{team} : tour passé.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{teams} are closest.</source>
      <translation>Meilleure estimation : {teams}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{teams} are second closest.</source>
      <translation>Deuxième meilleure estimation : {teams}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{teams} are equally close.</source>
      <translation>Égalité : {teams}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>Nobody guessed.</source>
      <translation>Personne n’a proposé de nombre.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} take {land}.</source>
      <translation>Nouveau territoire pour {team} : {land}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} attack {land}, held by {defender}.</source>
      <translation>{team} contre {defender}. Cible : {land}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{teams} are both right, so a guess decides {land}.</source>
      <translation>{teams} : deux bonnes réponses, une estimation va trancher. En jeu : {land}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{defender} hold {land}: {why}.</source>
      <translation>{land} : défense réussie pour {defender} ({why}).</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} knock a circle off the castle in {land}: {why}.</source>
      <translation>{land} : attaque réussie pour {team}, le château perd un jeton ({why}).</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} take {land} from {defender}: {why}.</source>
      <translation>{land} : conquête pour {team} contre {defender} ({why}).</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{defender} are out, and their lands go to {team}.</source>
      <translation>Fin de partie pour {defender} : tous les territoires sont pour {team}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The attack of {team} on {land} lapses.</source>
      <translation>{land} : l’attaque lancée par {team} est annulée.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The round is over: {why}.</source>
      <translation>La manche est terminée : {why}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} win the play-off.</source>
      <translation>Barrage remporté par {team}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>A land to take for {teams}.</source>
      <translation>Un territoire à prendre pour {teams}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>No land is taken.</source>
      <translation>Aucun territoire n’est pris.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} are withdrawn from the game.</source>
      <translation>{team} : retrait du jeu.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} are back in the game.</source>
      <translation>{team} : retour en jeu.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The claim of {team} on {land} lapses.</source>
      <translation>{land} : la revendication faite par {team} est annulée.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The closest guess takes a land</source>
      <translation>La meilleure estimation gagne un territoire</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The closest guess takes two lands</source>
      <translation>La meilleure estimation gagne deux territoires</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The closest takes two lands, the runner-up one</source>
      <translation>La meilleure estimation gagne deux territoires, la deuxième un</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} were wrong</source>
      <translation>{team} : mauvaise réponse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{defender} were wrong</source>
      <translation>{defender} : mauvaise réponse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>closer guess</source>
      <translation>meilleure estimation</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>the guesses tied</source>
      <translation>estimations à égalité</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>neither team guessed</source>
      <translation>aucune équipe n’a proposé de nombre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>all its turns are played</source>
      <translation>tous les tours sont joués</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>no team can claim a land</source>
      <translation>aucune équipe ne peut revendiquer de territoire</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>no land is free</source>
      <translation>il ne reste aucun territoire libre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>only one team holds land</source>
      <translation>une seule équipe a encore des territoires</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>the game master ended it</source>
      <translation>le maître du jeu y a mis fin</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>both were right</source>
      <translation>les deux ont trouvé</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{defender} are withdrawn</source>
      <translation>{defender} : en pause</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>A mark for {teams}.</source>
      <translation>Une coche pour {teams}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>A third mark, and a point, for {teams}.</source>
      <translation>Troisième coche, et un point, pour {teams}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>Both sides are right, so a guess decides {lands}.</source>
      <translation>Les deux camps ont trouvé, une estimation va trancher. En jeu : {lands}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The next round is skipped: {why}.</source>
      <translation>La manche suivante est sautée : {why}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>Another guess decides.</source>
      <translation>Une autre estimation va trancher.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} move into {land}</source>
      <translation>{team} ({land})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>Right answer: {claims}.</source>
      <translation>Bonne réponse, territoire gagné : {claims}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} miss {land}</source>
      <translation>{team} ({land})</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>Wrong answer: {claims}.</source>
      <translation>Mauvaise réponse, territoire manqué : {claims}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} have nothing to claim.</source>
      <translation>{team} : rien à revendiquer.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} have nothing to attack.</source>
      <translation>{team} : rien à attaquer.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} lose {n} points.</source>
      <translation>
        <numerusform>{n} point en moins pour {team}.</numerusform>
        <numerusform>{n} points en moins pour {team}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} gain {n} points.</source>
      <translation>
        <numerusform>{n} point en plus pour {team}.</numerusform>
        <numerusform>{n} points en plus pour {team}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The game master hands {land} to {team}.</source>
      <translation>Le maître du jeu attribue un territoire : {land}, pour {team}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The game master frees {land}.</source>
      <translation>Le maître du jeu libère un territoire : {land}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>Play-off</source>
      <translation>Barrage</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team}, claim a land</source>
      <translation>{team}, revendiquez un territoire</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team}, take a land</source>
      <translation>{team}, prenez un territoire</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team}, choose a land to attack</source>
      <translation>{team}, choisissez un territoire à attaquer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>A right answer moves your circle in</source>
      <translation>Une bonne réponse, et le territoire est à vous</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>A guess for second place</source>
      <translation>Une estimation pour la deuxième place</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>Each right answer takes a land</source>
      <translation>Chaque bonne réponse gagne un territoire</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>A guess to break the tie</source>
      <translation>Une estimation pour départager</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{n} attacks, one question</source>
      <translation>
        <numerusform>{n} attaque, une question</numerusform>
        <numerusform>{n} attaques, une question</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>{team} attack {land}</source>
      <translation>{team} à l’attaque : {land}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>The closer guess wins {land}</source>
      <translation>{land} : la meilleure estimation gagne</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>out</source>
      <translation>hors jeu</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>withdrawn</source>
      <translation>en pause</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>for a mark</source>
      <translation>pour une coche</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>attacking {land}</source>
      <translation>cible : {land}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>claiming {land}</source>
      <translation>objectif : {land}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>defending</source>
      <translation>en défense</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>choosing</source>
      <translation>choix en cours</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>nothing to claim</source>
      <translation>rien à revendiquer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/narration.py" />
      <source>next</source>
      <translation>ensuite</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/results.py" />
      <source>{team} take {land}</source>
      <translation>{team} prennent {land}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/results.py" />
      <source>{defender} hold {land}</source>
      <translation>{defender} gardent {land}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/results.py" />
      <source>The attack on {land} lapses</source>
      <translation>L’attaque sur {land} est annulée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/results.py" />
      <source>{team} breach the castle</source>
      <translation>{team} ouvrent une brèche</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/results.py" />
      <source>{defender} are out</source>
      <translation>{defender} sont hors jeu</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/results.py" />
      <source>The castle of {defender} falls</source>
      <translation>Le château de {defender} tombe</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/results.py" />
      <source>{team} claim {land}</source>
      <translation>{team} revendiquent {land}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/shortening.py" />
      <source>Expansion ends after turn {turn}.</source>
      <translation>L’expansion s’arrête après le tour {turn}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/conquest/shortening.py" />
      <source>Division ends with {n} lands still free.</source>
      <translation>
        <numerusform>Le partage s’arrête quand il reste {n} territoire libre.</numerusform>
        <numerusform>Le partage s’arrête quand il reste {n} territoires libres.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/shortening.py" />
      <source>Division gets no more questions.</source>
      <translation>Il n’y aura plus de question pour le partage.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/shortening.py" />
      <source>War ends after turn {turn}.</source>
      <translation>La guerre s’arrête après le tour {turn}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/conquest/shortening.py" />
      <source>War is left out.</source>
      <translation>Il n’y aura pas de guerre.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/board.py" />
      <source>Yellow</source>
      <translation>Jaune</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/board.py" />
      <source>Purple</source>
      <translation>Violet</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/board.py" />
      <source>Blue</source>
      <translation>Bleu</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Escape</source>
      <translation>Évasion</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Move</source>
      <translation>Bouger</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Obstacle</source>
      <translation>Obstacle</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>{player} is now called {name}.</source>
      <translation>Nouveau nom pour {player} : {name}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Roll the die</source>
      <translation>Lancer le dé</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>Won by {player}</source>
      <translation>Victoire pour {player}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>A draw</source>
      <translation>Match nul</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>computer</source>
      <translation>ordinateur</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>{player}: roll the die. The highest takes Yellow</source>
      <translation>{player} : lancez le dé. Le plus haut prend le jaune</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>colours</source>
      <translation>couleurs</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>turn {turn}</source>
      <translation>tour {turn}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>The die shows {face} for {player}.</source>
      <translation>Le dé donne {face} pour {player}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>{colour} for {player}</source>
      <translation>{colour} pour {player}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/host.py" />
      <source>A tie: {players} roll again.</source>
      <translation>Égalité : {players} relancent le dé.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{player} ({colour}): step or swap</source>
      <translation>{player} ({colour}) : bouger ou échanger</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{player} ({colour}): a second step, or pass</source>
      <translation>{player} ({colour}) : un deuxième pas, ou passer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{player} ({colour}): place or shift an obstacle</source>
      <translation>{player} ({colour}) : poser ou déplacer un obstacle</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{player} ({colour}): a question first</source>
      <translation>{player} ({colour}) : d’abord une question</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} is right, and earns the turn.</source>
      <translation>{colour} a trouvé et peut jouer.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} is wrong, and loses the turn.</source>
      <translation>{colour} se trompe et perd son tour.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} is right, and may block.</source>
      <translation>{colour} a trouvé et peut jouer un obstacle.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} is wrong, and may not block this turn.</source>
      <translation>{colour} se trompe et ne joue pas d’obstacle.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>walled in</source>
      <translation>sans issue</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{n} steps to go</source>
      <translation>
        <numerusform>encore {n} pas</numerusform>
        <numerusform>encore {n} pas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>escaped</source>
      <translation>à l’arrivée</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>The turns are used up with equal paths: a draw.</source>
      <translation>Les tours sont épuisés et les chemins sont égaux : match nul.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} escapes!</source>
      <translation>{colour} s’évade !</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>The turns are used up, and {colour} is nearest the finish.</source>
      <translation>Les tours sont épuisés et {colour} est le plus près de l’arrivée.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} steps to {cell}.</source>
      <translation>{colour} va en {cell}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} swaps with the obstacle on {cell}.</source>
      <translation>{colour} échange sa place avec l’obstacle en {cell}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} places an obstacle on {cell}.</source>
      <translation>{colour} pose un obstacle en {cell}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} shifts an obstacle from {source} to {cell}.</source>
      <translation>{colour} déplace un obstacle : {source} → {cell}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>The game ends as a draw.</source>
      <translation>La partie se termine par un match nul.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} has no step, and passes.</source>
      <translation>{colour} ne peut pas bouger et passe.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{colour} passes.</source>
      <translation>{colour} passe.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>Step one cell, in any direction, or swap with your own obstacle next to you.</source>
      <translation>Faites un pas dans n’importe quelle direction, ou échangez votre place avec un de vos obstacles voisins.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>Step one cell, but not diagonally, or swap with your own obstacle next to you.</source>
      <translation>Faites un pas, sauf en diagonale, ou échangez votre place avec un de vos obstacles voisins.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>Then place an obstacle, or shift one of yours.</source>
      <translation>Puis posez un obstacle, ou déplacez l’un des vôtres.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>Then place an obstacle, or shift any that stands.</source>
      <translation>Puis posez un obstacle, ou déplacez n’importe lequel.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>A row holds at most {limit}.</source>
      <translation>Pas plus de {limit} par rangée.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>A right answer earns the turn.</source>
      <translation>Il faut une bonne réponse pour jouer son tour.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>Only a right answer lets you block.</source>
      <translation>Il faut pour cela une bonne réponse.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>All answer, but only the answer of the player at it counts.</source>
      <translation>Tous répondent, mais seule compte la réponse de celui dont c’est le tour.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>The first to reach the finish wins. Yellow begins with two steps.</source>
      <translation>Le premier à l’arrivée gagne. Jaune commence par deux pas.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>After {n} turns each, the nearest wins.</source>
      <translation>
        <numerusform>Après {n} tour chacun, le plus proche gagne.</numerusform>
        <numerusform>Après {n} tours chacun, le plus proche gagne.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>{n} obstacles each</source>
      <translation>
        <numerusform>{n} obstacle par joueur</numerusform>
        <numerusform>{n} obstacles par joueur</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/narration.py" />
      <source>Block</source>
      <translation>Bloquer</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>Cycle {cycle} is added, with {n} games.</source>
      <translation>
        <numerusform>Le cycle {cycle} est ajouté, avec {n} partie.</numerusform>
        <numerusform>Le cycle {cycle} est ajouté, avec {n} parties.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>{player} gets {n} points</source>
      <translation>
        <numerusform>{n} point en plus pour {player}</numerusform>
        <numerusform>{n} points en plus pour {player}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>{player} loses {n} points</source>
      <translation>
        <numerusform>{n} point en moins pour {player}</numerusform>
        <numerusform>{n} points en moins pour {player}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>{what}: {reason}</source>
      <translation>{what} : {reason}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>{title}, round {round}</source>
      <translation>{title}, ronde {round}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>{played} of {n} games played</source>
      <translation>
        <numerusform>parties jouées : {played} sur {n}</numerusform>
        <numerusform>parties jouées : {played} sur {n}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>{wins} won, {draws} drawn, {games} played</source>
      <translation>gagnées : {wins}, nulles : {draws}, jouées : {games}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>Next, in round {round}</source>
      <translation>À suivre, ronde {round}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>The game of {players} has no result</source>
      <translation>pas de résultat pour {players}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>{players} drew</source>
      <translation>match nul entre {players}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>{winner} beat {others}</source>
      <translation>victoire pour {winner} contre {others}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>Round {round}: {outcome}.</source>
      <translation>Ronde {round} : {outcome}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/escape/series.py" />
      <source>Round {round}, corrected: {outcome}.</source>
      <translation>Ronde {round}, corrigée : {outcome}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The question is asked aloud.</source>
      <translation>La question est posée à l’oral.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The question is swapped.</source>
      <translation>La question est remplacée.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>Show the question</source>
      <translation>Afficher la question</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>Start the clock</source>
      <translation>Lancer le chrono</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>Answer of {team}</source>
      <translation>Réponse ({team})</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/flow.py" />
      <source>{n} questions from {title} added.</source>
      <translation>
        <numerusform>{n} question ajoutée depuis « {title} ».</numerusform>
        <numerusform>{n} questions ajoutées depuis « {title} ».</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The game is paused until next time.</source>
      <translation>La partie est suspendue jusqu’à la prochaine fois.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The game goes on.</source>
      <translation>La partie reprend.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The game has no time limit.</source>
      <translation>La partie n’a pas de limite de temps.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The game is to finish by {time}.</source>
      <translation>La partie doit finir au plus tard à {time}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>A play-off between {teams}.</source>
      <translation>Barrage entre {teams}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>Move on</source>
      <translation>Continuer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>Shorten the game</source>
      <translation>Raccourcir la partie</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The reveal</source>
      <translation>Afficher la solution</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The last question is void.</source>
      <translation>La dernière question est annulée.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The last question is corrected.</source>
      <translation>La dernière question est corrigée.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/flow.py" />
      <source>{n} later steps are taken back.</source>
      <translation>
        <numerusform>{n} étape ultérieure est annulée.</numerusform>
        <numerusform>{n} étapes ultérieures sont annulées.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The right answer is set.</source>
      <translation>La bonne réponse est fixée.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>Another option is accepted as right.</source>
      <translation>Une autre réponse est aussi acceptée.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The answer key is corrected.</source>
      <translation>Le corrigé est rectifié.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/flow.py" />
      <source>The answer key is corrected, in the pack too.</source>
      <translation>Le corrigé est rectifié, dans le lot de questions aussi.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/history.py" />
      <source>Undone: {step}.</source>
      <translation>Annulé : {step}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/history.py" />
      <source>Redone: {step}.</source>
      <translation>Rétabli : {step}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/host.py" />
      <source>{round} is over</source>
      <translation>{round} : c’est fini</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/host.py" />
      <source>{team} are now called {name}.</source>
      <translation>Nouveau nom pour {team} : {name}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/phone_rules.py" />
      <source>The time is up.</source>
      <translation>Le temps est écoulé.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/phone_rules.py" />
      <source>Your team answered before this phone joined.</source>
      <translation>Votre équipe a répondu avant l’arrivée de ce téléphone.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/phone_rules.py" />
      <source>Your team is withdrawn. The game master can let it rejoin.</source>
      <translation>Votre équipe est en pause. Le maître du jeu peut la faire revenir.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/phone_rules.py" />
      <source>The game is paused.</source>
      <translation>La partie est en pause.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/phone_rules.py" />
      <source>That question is not open for answers.</source>
      <translation>Cette question n’est pas ouverte aux réponses.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/phone_rules.py" />
      <source>It is not your turn.</source>
      <translation>Ce n’est pas votre tour.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/phone_rules.py" />
      <source>The game master has taken your answer.</source>
      <translation>Le maître du jeu a noté votre réponse.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/phone_rules.py" />
      <source>Everybody has answered.</source>
      <translation>Tout le monde a répondu.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/phone_rules.py" />
      <source>That answer was for another question.</source>
      <translation>Cette réponse était pour une autre question.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/question_preview.py" />
      <source>Foxes</source>
      <translation>Renards</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/question_preview.py" />
      <source>Whales</source>
      <translation>Baleines</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/question_preview.py" />
      <source>Owls</source>
      <translation>Hiboux</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/question_preview.py" />
      <source>Frogs</source>
      <translation>Grenouilles</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/host.py" />
      <source>Quiz</source>
      <translation>Quiz</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/host.py" />
      <source>Round {number}</source>
      <translation>Manche {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/host.py" />
      <source>question {number} of {count}</source>
      <translation>question {number} sur {count}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>{n} points off for {team}.</source>
      <translation>
        <numerusform>{n} point en moins pour {team}.</numerusform>
        <numerusform>{n} points en moins pour {team}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>{n} points for {team}.</source>
      <translation>
        <numerusform>{n} point pour {team}.</numerusform>
        <numerusform>{n} points pour {team}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>The round ends here.</source>
      <translation>La manche s’arrête ici.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>The play-off goes to {team}.</source>
      <translation>Victoire au départage pour {team}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>The play-off settles nothing yet.</source>
      <translation>Le départage ne décide encore rien.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>Nobody scores.</source>
      <translation>Personne ne marque.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>A point for {team}.</source>
      <translation>Un point pour {team}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>A point each for {teams}.</source>
      <translation>Un point chacun pour {teams}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>{player} wins</source>
      <translation>{player} gagne</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>Round {number} of {rounds} · {n} questions</source>
      <translation>
        <numerusform>Manche {number} sur {rounds} · {n} question</numerusform>
        <numerusform>Manche {number} sur {rounds} · {n} questions</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>Everybody answers every question. Show your answer when time is up.</source>
      <translation>Tout le monde répond à chaque question. Montrez votre réponse à la fin du temps.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>Score points</source>
      <translation>Marquer</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>A right answer scores a point.</source>
      <translation>Une bonne réponse rapporte un point.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/quiz/narration.py" />
      <source>For a guess, the closest scores. A tie scores for all.</source>
      <translation>Pour une estimation, le plus proche marque. Les ex æquo marquent tous.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/report/revision.py" />
      <source>Also right: {options}.</source>
      <translation>Autre bonne réponse : {options}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>The game has moved on.</source>
      <translation>La partie a déjà avancé.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/play/runner.py" />
      <source>That cannot be chosen.</source>
      <translation>Ce choix n’est pas possible.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/play/view.py" />
      <source>{n} points</source>
      <translation>
        <numerusform>{n} point</numerusform>
        <numerusform>{n} points</numerusform>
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
      <translation>pleine</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Symbols mark the castles.</source>
      <translation>Les symboles indiquent les châteaux.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>A dotted line is a border across the sea.</source>
      <translation>Un pointillé est une frontière maritime.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Nobody can cross a wall.</source>
      <translation>Personne ne peut franchir un mur.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>A number in brackets is a land's value.</source>
      <translation>Le nombre entre parenthèses est la valeur du territoire.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Cut them out as you need them. They are {mm} mm across.</source>
      <translation>Découpez-les au fur et à mesure. Ils font {mm} mm de diamètre.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Circles</source>
      <translation>Jetons</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>After a classroom rule sheet by {author}.</source>
      <translation>D’après une règle pour la classe écrite par {author}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Conquest: the rules</source>
      <translation>Conquête : les règles</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Note the lands that each team wins and loses. Count up when the war is over.</source>
      <translation>Notez les territoires gagnés et perdus par chaque équipe. Faites le total à la fin de la guerre.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Expansion, turn {n}</source>
      <translation>Expansion, tour {n}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>War, turn {n}</source>
      <translation>Guerre, tour {n}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Value of the lands held</source>
      <translation>Valeur des territoires</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Extra castle circles</source>
      <translation>Jetons de château en plus</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Adjustments</source>
      <translation>Ajustements</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/paper.py" />
      <source>Marks: a point for every three</source>
      <translation>Coches : un point pour trois</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>The first team starts each round. Each later turn starts one team on.</source>
      <translation>La première équipe ouvre chaque manche. À chaque nouveau tour, c’est l’équipe suivante qui commence.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Every turn goes in the order that is shown on the board.</source>
      <translation>Chaque tour suit l’ordre indiqué sur le plateau.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>In each turn, the team with the lowest score goes first.</source>
      <translation>À chaque tour, l’équipe qui a le moins de points commence.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Before you start</source>
      <translation>Avant de commencer</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Each team puts {n} circles on its castle. Its other lands carry one each.</source>
      <translation>
        <numerusform>Chaque équipe pose {n} jeton sur son château. Ses autres territoires en portent un chacun.</numerusform>
        <numerusform>Chaque équipe pose {n} jetons sur son château. Ses autres territoires en portent un chacun.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Teams have {n} seconds to choose a letter.</source>
      <translation>
        <numerusform>Les équipes ont {n} seconde pour choisir une lettre.</numerusform>
        <numerusform>Les équipes ont {n} secondes pour choisir une lettre.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>A team that gives no answer is wrong. No question is asked twice.</source>
      <translation>Ne pas répondre compte comme une erreur. Aucune question n’est posée deux fois.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Questions in all, guesses apart: {limit}. A round ends early to leave the war its turns, and the war goes on while questions are left.</source>
      <translation>Questions en tout, hors estimations : {limit}. Une manche finit plus tôt pour laisser ses tours à la guerre, et la guerre continue tant qu’il reste des questions.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Every team answers every question but a guess. With nothing at stake, a right answer earns a mark, and every third mark scores a point.</source>
      <translation>Toutes les équipes répondent à tout, sauf aux estimations. Sans rien en jeu, une bonne réponse vaut une coche, et trois coches un point.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>A team that the game master withdraws is skipped and cannot win, until it rejoins. Its lands stay, undefended.</source>
      <translation>Une équipe retirée par le maître du jeu passe son tour et ne peut pas gagner, jusqu’à son retour. Elle garde ses territoires, sans défense.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Round 1: Expansion</source>
      <translation>Manche 1 : Expansion</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Round 2: Division</source>
      <translation>Manche 2 : Partage</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Round 3: War</source>
      <translation>Manche 3 : Guerre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>A land counts 1, unless the map gives it a value. Each circle beyond the first on a castle counts 1.</source>
      <translation>Un territoire vaut 1, sauf si la carte lui donne une autre valeur. Sur un château, chaque jeton à partir du deuxième vaut 1.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>The highest score wins. Equal scores share the win, or play it off with a guess.</source>
      <translation>Le meilleur score gagne. En cas d’égalité, la victoire est partagée, ou une estimation départage les équipes.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>This round is left out.</source>
      <translation>Cette manche n’est pas jouée.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>A team with nothing to claim is skipped.</source>
      <translation>Une équipe qui n’a rien à revendiquer passe son tour.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>A team with no free land beside it may claim any free land.</source>
      <translation>Une équipe sans territoire libre voisin peut revendiquer n’importe quel territoire libre.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>In order, each team claims a free land next to its own, by putting a circle on the border, or passes. No two teams claim the same land.</source>
      <translation>À tour de rôle, chaque équipe revendique un territoire libre voisin en posant un jeton sur la frontière, ou passe. Deux équipes ne peuvent pas revendiquer le même.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>All get one question. Right: move your circle in. Wrong: take it back.</source>
      <translation>Une même question pour tous. Bonne réponse : faites entrer votre jeton. Mauvaise réponse : reprenez-le.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>The round ends after {n} turns, or when no team can claim.</source>
      <translation>
        <numerusform>La manche s’arrête après {n} tour, ou quand plus aucune équipe ne peut revendiquer.</numerusform>
        <numerusform>La manche s’arrête après {n} tours, ou quand plus aucune équipe ne peut revendiquer.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Take a land next to your own if there is one. The round ends when no land is free.</source>
      <translation>Prenez un territoire voisin s’il y en a un. La manche s’arrête quand plus aucun n’est libre.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>All get one question. In order, each team that is right takes a land.</source>
      <translation>Une question est posée à tous. Dans l’ordre, chaque équipe qui trouve prend un territoire.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>The closest team, over or under, takes a free land.</source>
      <translation>L’équipe la plus proche, au-dessus ou en dessous, prend un territoire libre.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>The closest team, over or under, takes two free lands, and the runner-up one.</source>
      <translation>L’équipe la plus proche, au-dessus ou en dessous, prend deux territoires libres, et la deuxième en prend un.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Teams that tie get another guess, they alone.</source>
      <translation>Les équipes à égalité, et elles seules, ont une autre question d’estimation.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Teams that tie for closest take one land each, and no other team does.</source>
      <translation>Les équipes à égalité en tête prennent un territoire chacune, et les autres aucun.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>The answer is a number. Teams have {n} seconds to write down a guess.</source>
      <translation>
        <numerusform>La réponse est un nombre. Les équipes ont {n} seconde pour écrire leur estimation.</numerusform>
        <numerusform>La réponse est un nombre. Les équipes ont {n} secondes pour écrire leur estimation.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>The answer is a number. Each team writes down a guess.</source>
      <translation>La réponse est un nombre. Chaque équipe écrit son estimation.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Each attack is settled at once, by one question to both teams.</source>
      <translation>Chaque attaque se règle aussitôt, par une question posée aux deux équipes.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>All attacks are declared first, on different lands. One question and at most one guess settle them in order. An attack lapses if its land has changed hands.</source>
      <translation>Toutes les attaques sont d’abord annoncées, sur des territoires différents. Une question et au plus une estimation les règlent dans l’ordre. Une attaque est annulée si son territoire a changé de mains.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>All attacks are declared first, on different lands. One question settles them in order. An attack lapses if its land has changed hands.</source>
      <translation>Toutes les attaques sont d’abord annoncées, sur des territoires différents. Une question les règle dans l’ordre. Une attaque est annulée si son territoire a changé de mains.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>A won attack knocks one circle off a castle. With the last, it is taken.</source>
      <translation>Une attaque réussie enlève un jeton au château. Au dernier, il est pris.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>A won attack knocks one circle off a castle. With the last, the attacker takes all of that team's lands, and the team is out.</source>
      <translation>Une attaque réussie enlève un jeton au château. Au dernier, l’attaquant prend tous les territoires de cette équipe, qui est éliminée.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>In order, each team may attack an enemy land next to its own, by putting a circle on the border. A team that borders no enemy may attack anywhere.</source>
      <translation>À tour de rôle, chaque équipe peut attaquer un territoire adverse voisin en posant un jeton sur la frontière. Une équipe sans adversaire voisin peut attaquer n’importe où.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>The war lasts {n} turns, or until only one team holds land.</source>
      <translation>
        <numerusform>La guerre dure {n} tour, ou jusqu’à ce qu’une seule équipe ait des territoires.</numerusform>
        <numerusform>La guerre dure {n} tours, ou jusqu’à ce qu’une seule équipe ait des territoires.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Only the attacker right: its circle replaces the defender's. Otherwise the defender holds.</source>
      <translation>Si seul l’attaquant trouve, son jeton remplace celui du défenseur. Sinon, le défenseur tient bon.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>Attacker wrong: the defender holds. Only the attacker right: its circle replaces the defender's. Both right: the closer guess wins.</source>
      <translation>Si l’attaquant se trompe, le défenseur tient bon. Si seul l’attaquant trouve, son jeton remplace celui du défenseur. Si les deux trouvent, la meilleure estimation gagne.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>If the guesses tie, the defender holds.</source>
      <translation>Si les estimations sont à égalité, le défenseur tient bon.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/conquest/rule_words.py" />
      <source>If the guesses tie, they guess again. If neither answers, the defender holds.</source>
      <translation>Si les estimations sont à égalité, on rejoue. Si personne ne répond, le défenseur tient bon.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/paper.py" />
      <source>Race from your symbol to a chequered cell. Any hatched cell is a wall.</source>
      <translation>Allez de votre symbole à une case à damier. Les cases hachurées sont des murs.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/paper.py" />
      <source>The round token is the character. All are {mm} mm across.</source>
      <translation>Le jeton rond est le pion. Tous font {mm} mm de large.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/paper.py" />
      <source>Characters and obstacles</source>
      <translation>Pions et obstacles</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/paper.py" />
      <source>After a game by {author}.</source>
      <translation>D’après un jeu créé par {author}.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/paper.py" />
      <source>Escape: the rules</source>
      <translation>Évasion : les règles</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/paper.py" />
      <source>Note each player's colour, and tick the winner.</source>
      <translation>Notez la couleur de chaque joueur et cochez le gagnant.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/paper.py" />
      <source>Game {number}</source>
      <translation>Partie {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/paper.py" />
      <source>Wins</source>
      <translation>Victoires</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Each player rolls a die, and again after a tie. The highest takes Yellow, and the lowest Blue.</source>
      <translation>Chaque joueur lance un dé, et le relance en cas d’égalité. Le plus haut prend le jaune, le plus bas le bleu.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>The score sheet shows who has which colour.</source>
      <translation>La feuille de score indique la couleur de chacun.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Play goes Yellow, Purple, Blue.</source>
      <translation>L’ordre de jeu est Jaune, Violet, Bleu.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Yellow plays first.</source>
      <translation>Jaune commence.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Put your character on its symbol, and keep your {n} obstacles in hand.</source>
      <translation>
        <numerusform>Posez votre pion sur son symbole et gardez {n} obstacle en main.</numerusform>
        <numerusform>Posez votre pion sur son symbole et gardez {n} obstacles en main.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>No two tokens ever share a cell, and nothing enters a wall.</source>
      <translation>Il n’y a jamais deux jetons sur une case, et rien n’entre dans un mur.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>First move your character</source>
      <translation>D’abord, déplacez votre pion</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Every turn but your first starts with a question. Wrong: you lose the turn.</source>
      <translation>Chaque tour, sauf le premier, commence par une question. En cas d’erreur, vous perdez votre tour.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Step one cell forward, back, sideways or diagonally, even between two obstacles.</source>
      <translation>Faites un pas en avant, en arrière, de côté ou en diagonale, même entre deux obstacles.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Step one cell forward, back or sideways, but not diagonally.</source>
      <translation>Faites un pas en avant, en arrière ou de côté, mais pas en diagonale.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Or swap places with an obstacle of your own that is one step away.</source>
      <translation>Ou échangez votre place avec un de vos obstacles situé à un pas.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>You may pass only if you have no step.</source>
      <translation>Vous ne pouvez passer que si aucun pas n’est possible.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Then an obstacle, if you wish</source>
      <translation>Puis un obstacle, si vous voulez</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>The first turn</source>
      <translation>Le premier tour</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Yellow may take two steps, and places no obstacle.</source>
      <translation>Jaune peut faire deux pas et ne pose pas d’obstacle.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Purple takes one step, and places no obstacle.</source>
      <translation>Violet fait un pas et ne pose pas d’obstacle.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Blue takes one step, and may place an obstacle.</source>
      <translation>Bleu fait un pas et peut poser un obstacle.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Winning</source>
      <translation>Pour gagner</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>The first character to reach a finish cell, by a step or a swap, wins at once.</source>
      <translation>Le premier pion qui atteint une case d’arrivée, par un pas ou un échange, gagne aussitôt.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>After {n} turns each, the shortest free path to the finish wins. A tie is a draw.</source>
      <translation>
        <numerusform>Après {n} tour chacun, le plus court chemin libre vers l’arrivée gagne. En cas d’égalité, c’est match nul.</numerusform>
        <numerusform>Après {n} tours chacun, le plus court chemin libre vers l’arrivée gagne. En cas d’égalité, c’est match nul.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>The game master may end a stalled game as a draw.</source>
      <translation>Le maître du jeu peut déclarer nulle une partie bloquée.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Place one from your hand on any empty cell, or shift one of yours to an empty cell.</source>
      <translation>Posez-en un de votre main sur une case vide, ou déplacez l’un des vôtres vers une case vide.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Place one from your hand on any empty cell, or shift anyone's to an empty cell.</source>
      <translation>Posez-en un de votre main sur une case vide, ou déplacez celui de n’importe qui vers une case vide.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>After your first turn, you must answer a question right to do so.</source>
      <translation>Après votre premier tour, il faut pour cela bien répondre à une question.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>A row holds at most {n} obstacles of all colours. Nor may a swap break that limit.</source>
      <translation>
        <numerusform>Une rangée contient au plus {n} obstacle, toutes couleurs confondues. Un échange ne peut pas non plus dépasser cette limite.</numerusform>
        <numerusform>Une rangée contient au plus {n} obstacles, toutes couleurs confondues. Un échange ne peut pas non plus dépasser cette limite.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>Obstacles may stand on the finish.</source>
      <translation>Les obstacles sont permis sur l’arrivée.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/escape/rule_words.py" />
      <source>No obstacle may be placed on the finish, or shifted there.</source>
      <translation>Aucun obstacle ne peut être posé ni déplacé sur l’arrivée.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/paper.py" />
      <source>Round {number}: {title}</source>
      <translation>Manche {number} : {title}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/paper.py" />
      <source>Every team answers every question, on its sheet for the round.</source>
      <translation>Chaque équipe répond à toutes les questions sur sa feuille de la manche.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/paper.py" />
      <source>For a guess, the closest team scores it, and teams that tie all do.</source>
      <translation>Pour une estimation, l’équipe la plus proche marque le point, comme toutes celles à égalité avec elle.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/paper.py" />
      <source>Quiz: the rules</source>
      <translation>Quiz : les règles</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/games/quiz/paper.py" />
      <source>Score sheet</source>
      <translation>Feuille de score</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/choice/paper.py" />
      <source>Answer: {letter}, {answer}</source>
      <translation>Réponse : {letter}, {answer}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/guess/paper.py" />
      <source>A guess: the closest wins.</source>
      <translation>Estimation : la plus proche l’emporte.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/guess/slide.py" />
      <source>no answer</source>
      <translation>pas de réponse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/kinds/on_paper.py" />
      <source>Answer: {answer}</source>
      <translation>Réponse : {answer}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/board.py" />
      <source>Key to the map</source>
      <translation>Légende de la carte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/board.py" />
      <source>These lands had no room for their full names.</source>
      <translation>La place manquait pour le nom complet de ces territoires.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/board.py" />
      <source>Cut along the dashed lines. Lay each cut edge on its neighbour, between the two arrows, and glue it.</source>
      <translation>Découpez le long des tirets. Posez chaque bord coupé sur la feuille voisine, entre les deux flèches, et collez-le.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/cut_outs.py" />
      <source>Letter cards</source>
      <translation>Cartes-lettres</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/cut_outs.py" />
      <source>Each team holds up its answer when the time is over.</source>
      <translation>Quand le temps est écoulé, chaque équipe lève la carte de sa réponse.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/cut_outs.py" />
      <source>Guess slips</source>
      <translation>Bulletins d’estimation</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/cut_outs.py" />
      <source>Write each guess on a new line, and show it when asked.</source>
      <translation>Écrivez chaque estimation sur une nouvelle ligne et montrez-la au signal.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/cut_outs.py" />
      <source>Answer slips</source>
      <translation>Bulletins de réponse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/cut_outs.py" />
      <source>Write each answer on a new line, and show it when asked.</source>
      <translation>Écrivez chaque réponse sur une nouvelle ligne et montrez-la quand on vous le demande.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/kit.py" />
      <source>Table {number}</source>
      <translation>Table {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/kit_contents.py" />
      <source>Guesses</source>
      <translation>Questions d’estimation</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/kit_contents.py" />
      <source>Questions with letters</source>
      <translation>Questions à choix multiple</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/kit_contents.py" />
      <source>Right or wrong</source>
      <translation>Juste ou faux</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/question_sheet.py" />
      <source>Questions and answers</source>
      <translation>Questions et réponses</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/question_sheet.py" />
      <source>For the game master only. Ask them in order, and tick each one off.</source>
      <translation>Réservé au maître du jeu. Posez-les dans l’ordre et cochez-les au fur et à mesure.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../gm_studio/ui/printing/question_sheet.py" />
      <source>A long game may need {n} more questions of this kind.</source>
      <translation>
        <numerusform>Une longue partie peut demander {n} question de plus de ce type.</numerusform>
        <numerusform>Une longue partie peut demander {n} questions de plus de ce type.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/rule_sheet.py" />
      <source>Where the original is silent, the rulings are GM Studio's.</source>
      <translation>Là où l’original ne dit rien, les règles sont celles de GM Studio.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/rule_sheet.py" />
      <source>A star marks this session's house rules.</source>
      <translation>Une étoile signale les règles maison de cette partie.</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/printing/rule_sheet.py" />
      <source>The board: {credits}</source>
      <translation>Le plateau : {credits}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/entrances/duel.py" />
      <source>against</source>
      <translation>contre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/entrances/results/captions.py" />
      <source>Battle {number} of {count}</source>
      <translation>Bataille {number} sur {count}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/entrances/results/captions.py" />
      <source>Claim {number} of {count}</source>
      <translation>Demande {number} sur {count}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/header.py" />
      <source>Pens down, show your answers</source>
      <translation>Posez les stylos, montrez vos réponses !</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/header.py" />
      <source>Time is up!</source>
      <translation>Temps écoulé !</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/joining.py" />
      <source>Scan it, or type this address</source>
      <translation>Scannez-le, ou tapez cette adresse</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/joining.py" />
      <source>Code {code}</source>
      <translation>Code {code}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/joining.py" />
      <source>No more phones can join</source>
      <translation>Plus aucun téléphone ne peut rejoindre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/lands.py" />
      <source>{progress} · order</source>
      <translation>{progress} · ordre</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/lands.py" />
      <source>standings</source>
      <translation>classement</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/map_history.py" />
      <source>How the map was won</source>
      <translation>La conquête de la carte</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/players.py" />
      <source>{left} of {whole} obstacles in hand</source>
      <translation>obstacles : {left} sur {whole}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/podium.py" />
      <source>Who has won?</source>
      <translation>Qui a gagné ?</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/series.py" />
      <source>Final tally: {progress}</source>
      <translation>Classement final · {progress}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/projector/scenes/series.py" />
      <source>Tally</source>
      <translation>Classement</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/team_names.py" />
      <source>Team {number}</source>
      <translation>Équipe {number}</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/team_names.py" />
      <source>Bees</source>
      <translation>Abeilles</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/team_names.py" />
      <source>Robins</source>
      <translation>Merles</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/team_names.py" />
      <source>Wolves</source>
      <translation>Loups</translation>
    </message>
    <message>
      <location filename="../../gm_studio/ui/setup/team_names.py" />
      <source>Jays</source>
      <translation>Geais</translation>
    </message>
  </context>
</TS>
