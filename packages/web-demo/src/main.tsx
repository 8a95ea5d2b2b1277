// First, so that each component's own styles come after the shared ones.
import './kit/controls/base.css';
import './kit/controls/controls.css';
import '@gridops/board/screen/screen.css';

import { watchPresses } from '@gridops/board/screen';
import { createRoot } from 'react-dom/client';
import { askToPersist } from './saved/history/persistence';
import { upgradeStorage } from './saved/history/upgrade';
import { keepForOffline } from './app/offline/register';
import { startOnline } from './app/online/start';
import { App } from './app/App';
import { followTheme } from './kit/theme/theme';

upgradeStorage();
askToPersist();
followTheme();
watchPresses();
startOnline();
keepForOffline();
const container = document.getElementById('app');
if (container) createRoot(container).render(<App />);
