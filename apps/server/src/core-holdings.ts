import type { Holding } from '@papayoo/store';

// What the core holds about people, as the privacy page says it.

export const ACCOUNT: Holding = {
  en: {
    title: 'Your account',
    what: 'Your name and role, when you joined, and any suspension. If you take a handle, that too, with a scrambled form of your password. Also your programs, and the names in records that you import. No e-mail address is asked for.',
    seenBy:
      'Whoever can use the site sees your name, handle and role. Admins also see when you joined and any suspension.',
    kept: 'Until you erase your account.',
  },
  fr: {
    title: 'Votre compte',
    what: 'Votre nom, votre rôle, votre date d’inscription et toute suspension. Si vous prenez un identifiant, celui-ci et une forme brouillée de votre mot de passe. Vos programmes aussi, et les noms des feuilles de partie que vous importez. Aucune adresse électronique n’est demandée.',
    seenBy:
      'Quiconque peut utiliser le site voit votre nom, votre identifiant et votre rôle. Les admins voient aussi votre date d’inscription et toute suspension.',
    kept: 'Jusqu’à l’effacement de votre compte.',
  },
};

export const WAYS_IN: Holding = {
  en: {
    title: 'Your ways to sign in',
    what: 'A scrambled form of each session, token, personal link and recovery code. Your browser keeps its own session in its storage and in one cookie, which serves for nothing else.',
    seenBy: 'Only you.',
    kept: 'Until you sign out, revoke it or erase your account.',
  },
  fr: {
    title: 'Vos moyens de connexion',
    what: 'Une forme brouillée de chaque session, jeton, lien personnel et code de secours. Votre navigateur garde sa session dans sa mémoire et dans un cookie, qui ne sert à rien d’autre.',
    seenBy: 'Vous seulement.',
    kept: 'Jusqu’à la déconnexion, la révocation ou l’effacement de votre compte.',
  },
};

export const BLOCKS: Holding = {
  en: {
    title: 'People you block',
    what: 'Whom you block, and since when.',
    seenBy: 'Only you.',
    kept: 'Until you unblock them, or either of you erases their account.',
  },
  fr: {
    title: 'Les personnes que vous bloquez',
    what: 'Qui vous bloquez, et depuis quand.',
    seenBy: 'Vous seulement.',
    kept: 'Jusqu’au déblocage, ou à l’effacement de l’un des deux comptes.',
  },
};

export const GAMES: Holding = {
  en: {
    title: 'Your games',
    what: 'Each card that you were dealt, passed or played, the time of each move, and the results.',
    seenBy:
      'Whoever can open the game: anyone who can use the site for a public one, and those who have its link for the others. An admin can read any game once it has ended. Your hand is hidden until its round is scored, except from a moderator who is handling a dispute.',
    kept: 'For as long as the site exists. Once you erase your account, it is no longer tied to your name.',
  },
  fr: {
    title: 'Vos parties',
    what: 'Chaque carte reçue, écartée ou jouée, l’heure de chaque coup, et les résultats.',
    seenBy:
      'Quiconque peut ouvrir la partie : tous ceux qui peuvent utiliser le site si elle est publique, ceux qui ont son lien sinon. L’administration du site peut lire toute partie terminée. Votre main reste cachée jusqu’au décompte de la manche, sauf pour la personne de la modération qui traite un litige.',
    kept: 'Tant que le site existe. Après l’effacement de votre compte, ce n’est plus lié à votre nom.',
  },
};

export const CHAT: Holding = {
  en: {
    title: 'Chat',
    what: 'What you write at a table, or while going through a game with others.',
    seenBy:
      'The players of that table or those who join that replay, and a moderator who is handling a dispute or a report about it.',
    kept: 'For 30 days, and longer while the game is disputed or can still be. Erasing your account erases it at once.',
  },
  fr: {
    title: 'La discussion',
    what: 'Ce que vous écrivez à une table, ou en revoyant une partie à plusieurs.',
    seenBy:
      'Les joueurs de cette table ou les participants de cette séance, et la personne de la modération qui traite un litige ou un signalement à son sujet.',
    kept: 'Pendant 30 jours, et plus longtemps tant que la partie est contestée ou peut encore l’être. L’effacement de votre compte l’efface aussitôt.',
  },
};

export const ACTIVITY: Holding = {
  en: {
    title: 'Your connection to a table',
    what: 'When you connected to a table and left it, and the moves of yours that were refused. Your IP address is not stored.',
    seenBy:
      'Whoever can open the game sees whether you are connected now. The rest is for a moderator who is handling a dispute.',
    kept: 'For 30 days, and longer while the game is disputed or can still be.',
  },
  fr: {
    title: 'Votre connexion à une table',
    what: 'Vos connexions et déconnexions à une table, et vos coups refusés. Votre adresse IP n’est pas enregistrée.',
    seenBy:
      'Quiconque peut ouvrir la partie voit si vous êtes en ligne. Le reste est réservé à la personne de la modération qui traite un litige.',
    kept: 'Pendant 30 jours, et plus longtemps tant que la partie est contestée ou peut encore l’être.',
  },
};

export const INVITATIONS: Holding = {
  en: {
    title: 'Invitations to a table',
    what: 'Whom you invited, who invited you, and your requests for a seat.',
    seenBy: 'You and the people at that table.',
    kept: 'Until you erase your account, at the latest.',
  },
  fr: {
    title: 'Les invitations à une table',
    what: 'Qui vous avez invité, qui vous a invité, et vos demandes de place.',
    seenBy: 'Vous et les personnes de cette table.',
    kept: 'Au plus tard jusqu’à l’effacement de votre compte.',
  },
};

export const NEWS: Holding = {
  en: {
    title: 'News for you',
    what: 'That something awaits you, such as your turn, an invitation or a ruling, and on which page.',
    seenBy: 'Only you.',
    kept: 'Until it no longer holds, and for 30 days at most after you were told.',
  },
  fr: {
    title: 'Les nouvelles qui vous concernent',
    what: 'Ce qui vous attend, comme votre tour, une invitation ou une décision, et sur quelle page.',
    seenBy: 'Vous seulement.',
    kept: 'Tant que c’est d’actualité, et 30 jours au plus après son annonce.',
  },
};

export const SLOW_SEATS: Holding = {
  en: {
    title: 'Your choices at a slow table',
    what: 'The cards that you left for your next turn, whether forced cards are played for you, and when you were last nudged.',
    seenBy: 'Only you see your choices. The other players can tell when you were nudged.',
    kept: 'Until the game ends, or you erase your account.',
  },
  fr: {
    title: 'Vos choix à une table lente',
    what: 'Les cartes laissées pour votre prochain tour, si les cartes forcées sont jouées pour vous, et l’heure de votre dernière relance.',
    seenBy: 'Vous seulement voyez vos choix. Les autres joueurs peuvent savoir quand on vous a relancé.',
    kept: 'Jusqu’à la fin de la partie, ou à l’effacement de votre compte.',
  },
};
