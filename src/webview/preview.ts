import '@vscode/codicons/dist/codicon.css';
import { PreviewPage } from './preview/page';
import markup from './preview.html';
import './styles/controls.css';
import './styles/preview.css';
import './styles/theme.css';

document.body.innerHTML = markup;
void new PreviewPage().start();
