import '@fontsource/fredoka/latin-500.css';
import '@fontsource/fredoka/latin-600.css';
import './app.css';
import { showFrontPage } from './front-page.ts';
import { showProblem } from './problem.ts';

async function open(query: URLSearchParams): Promise<void> {
  if (location.pathname.endsWith('/device')) {
    const { showDevicePage } = await import('./device/device-page.ts');
    return showDevicePage();
  }
  if (location.pathname.endsWith('/actionary')) {
    const { showActionary } = await import('./actionary/actionary-page.ts');
    return showActionary(query);
  }
  const name = query.get('play');
  if (name === null) return showFrontPage();
  const { showPlayPage } = await import('./play-page.ts');
  await showPlayPage(name, query);
}

open(new URLSearchParams(location.search)).catch(showProblem);
