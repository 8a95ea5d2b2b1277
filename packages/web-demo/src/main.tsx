// First, so that each component's own styles come after the shared ones.
import './design/base.css';
import './design/controls.css';

import { createRoot } from 'react-dom/client';
import { startOnline } from './online/start';
import { App } from './shell/App';
import { followTheme } from './theme/theme';

followTheme();
startOnline();
const container = document.getElementById('app');
if (container) createRoot(container).render(<App />);
