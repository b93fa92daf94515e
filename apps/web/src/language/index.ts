export { chooseLanguage, currentLanguage, type Language, LANGUAGES, useLanguage } from './language';
export { defineMessages, type Messages, type Text, textFor, useFormatter, useText } from './text';
