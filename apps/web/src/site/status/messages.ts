import { defineMessages } from '../../language';

export const messages = defineMessages({
  en: {
    title: 'Status and backups',
    allWell: 'Nothing needs your attention.',
    NO_WRITES:
      'The database takes no writes, so every move is refused. Make room on its disk, or ask whoever hosts it why it is read-only. Play resumes by itself.',
    DISK_LOW:
      'The disk is nearly full. Backups stop first, and then play. Delete other files on the server, or give it a larger disk.',
    DAMAGE:
      'Some stored histories are damaged: see the list below. Everything else goes on working. Download your oldest backup now, before it is replaced, since only a backup can bring them back. If a damaged game is holding people up, cancel it on the Administration page.',
    damaged: 'Damaged histories',
    noDamage: 'The server has met none so far.',
    kind: '{kind, select, game {Game} tournament {Tournament} group {Group} case {Case} other {History}}',
    AUDIT_FAULTS:
      'The last audit found faults. Download your oldest backup now, before it is replaced. On the server, “papayoo audit” names each fault, and “papayoo rebuild” mends wrong scores and lists. Only a backup can mend a damaged history.',
    UNKNOWN_KEYS:
      'Some games were signed with a key that this server does not have ({keys}), so they cannot be verified. Copy the old keys folder into the data folder, and restart. If you never had another key, someone has written to the database.',
    BACKUP_FAILED:
      'The last backup failed. {failure, select, NO_ROOM {The disk is too full: make room on it.} other {Check that the server may write to the folder backups, in its data folder.}} Then press “Back up now”.',
    BACKUP_OLD: 'The last backup is over two days old. Press “Back up now”.',
    UNCHECKED_LINK:
      'The database is on another machine, {host}, and nothing checks that it really is yours.{encrypted, select, false { The link is not encrypted either.} other {}} Unless the network between them is private, put sslmode=verify-full in DATABASE_URL, and restart.',
    RECENT_ERRORS:
      'The server has met an error in the last day: see the list below. If it happened once and play goes on, there is nothing to do. If it keeps coming, restart the server, and show its log to someone who can read it.',
    server: 'The server',
    version: 'It runs Papayoo {version}.',
    embedded: 'It uses its built-in database, in its data folder.',
    postgres: 'It uses a PostgreSQL database. This page does not see that database’s disk.',
    free: 'Its disk has {size} free.',
    errors: 'Recent errors',
    noErrors: 'None since the server started.',
    times: '{count, plural, one {Once} other {# times, the last}} <when></when>',
    audit: 'Audit',
    auditLead:
      'An audit replays every game, to check that nothing is damaged or altered. It can slow play, so choose a quiet time, about once a month.',
    neverAudited: 'No audit has been run yet.',
    audited: 'The last audit, <when></when>, found {faults, plural, =0 {no fault} one {# fault} other {# faults}}.',
    auditFailed: 'The last audit did not finish. Try again.',
    startAudit: 'Audit now',
    auditing: 'Auditing…',
    backups: 'Backups',
    daily:
      'The server backs up every night, and before each upgrade. These copies are on its own disk, so download one from time to time, and keep it elsewhere.',
    notDaily: 'Automatic backups are switched off (PAPAYOO_BACKUPS=off). Nothing is backed up unless you see to it.',
    lastBackup: 'The last one was taken <when></when>, then read through and found whole.',
    notHere: 'It is not on this server’s disk: another server took it, or it has been deleted.',
    startBackup: 'Back up now',
    backingUp: 'Backing up…',
    DAILY: 'Daily',
    MANUAL: 'On request',
    UPGRADE: 'Before an upgrade',
    download: 'Download',
    downloadThis: 'Download the backup',
    private:
      'A backup holds every member’s data, password hashes, and the cards of games under way. Keep it private. The other admins will see that you downloaded it.',
    log: 'What admins did to the site',
    onlyDownloads: 'Downloads only',
    emptyLog: 'Nothing yet.',
    TEXTS_CHANGED: 'changed the site’s texts',
    ADMISSION_SET:
      '{subject, select, ANYONE {opened the site to everyone} VISITORS_WATCH {opened the site to members and spectators} other {kept the site for its members}}',
    LINK_MADE: 'made an invitation link',
    LINK_WITHDRAWN: 'withdrew an invitation link',
    BACKUP_DOWNLOADED: 'downloaded the backup {subject}',
    KEY_DOWNLOADED: 'downloaded the signing key',
    KEY_SAVED: 'said that the signing key is saved',
    DATA_EXPORTED: 'exported the data of the account {subject}',
    ACCOUNT_ERASED: 'erased the account {subject}',
    GUEST_RETENTION_SET:
      '{subject, select, 0 {stopped erasing absent guests} other {had guests erased after {subject} days of absence}}',
    WEBHOOK_ADDED: 'added the webhook {subject}',
    WEBHOOK_CHANGED: 'changed the webhook {subject}',
    WEBHOOK_REMOVED: 'removed the webhook {subject}',
  },
  fr: {
    title: 'État et sauvegardes',
    allWell: 'Rien ne demande votre attention.',
    NO_WRITES:
      'La base de données n’accepte plus d’écriture : tous les coups sont refusés. Libérez de la place sur son disque, ou demandez à son hébergeur pourquoi elle est en lecture seule. Le jeu reprendra tout seul.',
    DISK_LOW:
      'Le disque est presque plein. Les sauvegardes s’arrêteront d’abord, puis le jeu. Supprimez d’autres fichiers sur le serveur, ou donnez-lui un disque plus grand.',
    DAMAGE:
      'Des historiques enregistrés sont abîmés : voyez la liste plus bas. Tout le reste continue de fonctionner. Téléchargez dès maintenant votre plus ancienne sauvegarde, avant qu’elle soit remplacée, car seule une sauvegarde peut les rétablir. Si une partie abîmée bloque des joueurs, annulez-la depuis la page Administration.',
    damaged: 'Historiques abîmés',
    noDamage: 'Le serveur n’en a rencontré aucun jusqu’ici.',
    kind: '{kind, select, game {Partie} tournament {Tournoi} group {Groupe} case {Dossier} other {Historique}}',
    AUDIT_FAULTS:
      'La dernière vérification a trouvé des anomalies. Téléchargez dès maintenant votre plus ancienne sauvegarde, avant qu’elle soit remplacée. Sur le serveur, « papayoo audit » nomme chaque anomalie, et « papayoo rebuild » répare les scores et les listes. Seule une sauvegarde peut réparer un historique abîmé.',
    UNKNOWN_KEYS:
      'Des parties ont été signées avec une clé que ce serveur n’a pas ({keys}) : elles ne peuvent pas être vérifiées. Recopiez l’ancien dossier keys dans le dossier de données, puis redémarrez. Si vous n’avez jamais eu d’autre clé, quelqu’un a écrit dans la base.',
    BACKUP_FAILED:
      'La dernière sauvegarde a échoué. {failure, select, NO_ROOM {Le disque est trop plein : libérez de la place.} other {Vérifiez que le serveur peut écrire dans le dossier backups de son dossier de données.}} Appuyez ensuite sur « Sauvegarder maintenant ».',
    BACKUP_OLD: 'La dernière sauvegarde a plus de deux jours. Appuyez sur « Sauvegarder maintenant ».',
    UNCHECKED_LINK:
      'La base de données est sur une autre machine, {host}, et rien ne vérifie qu’il s’agit bien de la vôtre.{encrypted, select, false { La liaison n’est pas chiffrée non plus.} other {}} Sauf si le réseau qui les relie est privé, mettez sslmode=verify-full dans DATABASE_URL, puis redémarrez.',
    RECENT_ERRORS:
      'Le serveur a rencontré une erreur depuis hier : voyez la liste plus bas. Si elle est isolée et que le jeu continue, il n’y a rien à faire. Si elle revient, redémarrez le serveur, et montrez son journal à quelqu’un qui saura le lire.',
    server: 'Le serveur',
    version: 'Il fait tourner Papayoo {version}.',
    embedded: 'Il utilise sa base de données intégrée, dans son dossier de données.',
    postgres: 'Il utilise une base PostgreSQL. Cette page ne voit pas le disque de cette base.',
    free: 'Il reste {size} sur son disque.',
    errors: 'Erreurs récentes',
    noErrors: 'Aucune depuis le démarrage du serveur.',
    times: '{count, plural, one {Une fois,} other {# fois, la dernière}} <when></when>',
    audit: 'Vérification',
    auditLead:
      'Une vérification rejoue toutes les parties, pour s’assurer que rien n’est abîmé ni modifié. Elle peut ralentir le jeu : choisissez un moment calme, environ une fois par mois.',
    neverAudited: 'Aucune vérification n’a encore été faite.',
    audited:
      'La dernière vérification, <when></when>, {faults, plural, =0 {n’a trouvé aucune anomalie} one {a trouvé # anomalie} other {a trouvé # anomalies}}.',
    auditFailed: 'La dernière vérification n’est pas allée au bout. Réessayez.',
    startAudit: 'Vérifier maintenant',
    auditing: 'Vérification en cours…',
    backups: 'Sauvegardes',
    daily:
      'Le serveur fait une sauvegarde chaque nuit, et avant chaque mise à jour. Ces copies sont sur son propre disque : téléchargez-en une de temps en temps, et gardez-la ailleurs.',
    notDaily:
      'Les sauvegardes automatiques sont désactivées (PAPAYOO_BACKUPS=off). Rien n’est sauvegardé si vous ne vous en chargez pas.',
    lastBackup: 'La dernière a été faite <when></when>, puis relue en entier sans erreur.',
    notHere: 'Elle n’est pas sur le disque de ce serveur : un autre serveur l’a faite, ou elle a été supprimée.',
    startBackup: 'Sauvegarder maintenant',
    backingUp: 'Sauvegarde en cours…',
    DAILY: 'Quotidienne',
    MANUAL: 'À la demande',
    UPGRADE: 'Avant une mise à jour',
    download: 'Télécharger',
    downloadThis: 'Télécharger la sauvegarde',
    private:
      'Une sauvegarde contient les données de tous les membres, les empreintes des mots de passe et les cartes des parties en cours. Ne la partagez pas. Les autres admins verront que vous l’avez téléchargée.',
    log: 'Ce que les admins ont fait sur le site',
    onlyDownloads: 'Téléchargements seulement',
    emptyLog: 'Rien pour l’instant.',
    TEXTS_CHANGED: 'a modifié les textes du site',
    ADMISSION_SET:
      '{subject, select, ANYONE {a ouvert le site à tout le monde} VISITORS_WATCH {a ouvert le site aux membres et aux spectateurs} other {a réservé le site aux membres}}',
    LINK_MADE: 'a créé un lien d’invitation',
    LINK_WITHDRAWN: 'a retiré un lien d’invitation',
    BACKUP_DOWNLOADED: 'a téléchargé la sauvegarde {subject}',
    KEY_DOWNLOADED: 'a téléchargé la clé de signature',
    KEY_SAVED: 'a indiqué que la clé de signature est à l’abri',
    DATA_EXPORTED: 'a exporté les données du compte {subject}',
    ACCOUNT_ERASED: 'a effacé le compte {subject}',
    GUEST_RETENTION_SET:
      '{subject, select, 0 {a cessé d’effacer les invités absents} other {a fait effacer les invités après {subject} jours d’absence}}',
    WEBHOOK_ADDED: 'a ajouté le webhook {subject}',
    WEBHOOK_CHANGED: 'a modifié le webhook {subject}',
    WEBHOOK_REMOVED: 'a retiré le webhook {subject}',
  },
});
