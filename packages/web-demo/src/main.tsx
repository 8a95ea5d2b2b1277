// First, so that each component's own styles come after the shared ones.
import './design/base.css';
import './design/controls.css';
import '@gridops/board/widgets/widgets.css';

import { createRoot } from 'react-dom/client';
import { upgradeStorage } from './history/upgrade';
import { keepForOffline } from './offline/register';
import { startOnline } from './online/start';
import { App } from './shell/App';
import { followTheme } from './theme/theme';

upgradeStorage();
followTheme();
startOnline();
keepForOffline();
const container = document.getElementById('app');
if (container) createRoot(container).render(<App />);
