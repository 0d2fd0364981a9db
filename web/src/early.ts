// Asks for the playground's poster while its style sheet and its script are still on their way.

import { findOpening } from './page/opening';

const opening = findOpening();
if (opening?.link) document.head.append(Object.assign(document.createElement('link'), { rel: 'preload', as: 'image', href: opening.picture }));
