// The first script of each page in a package. It runs before the page's body is read.
import { type Host, hostOfPage, LAUNCH_PAGE, pageAt, SCOPE_MARK } from './settings.js';

const root = new URL('.', (document.currentScript as HTMLScriptElement).src);

/** A path from the site's folder, for an address inside it. */
const pathOf = ({ origin, pathname }: URL | Location): string | undefined =>
  origin === root.origin && pathname.startsWith(root.pathname)
    ? pathname.slice(root.pathname.length)
    : undefined;

/** The address of a page's file, since a platform serves no folder. */
function withFile(address: URL, { pages }: Host): URL {
  const path = pathOf(address);
  const page = path === undefined ? undefined : pageAt(pages, path);
  return page ? new URL(encodeURI(page) + address.search + address.hash, root) : address;
}

function mendLink(link: HTMLAnchorElement, host: Host): void {
  if (!/^https?:/.test(link.href)) return;
  const address = withFile(new URL(link.href), host);
  const path = pathOf(address);
  // A page that the package lacks would leave the learner at the platform's error, with no way back.
  if (path !== undefined && !/\.[^/]+$/.test(path)) return link.removeAttribute('href');
  if (address.href !== link.href) link.href = address.href;
  // Most sites refuse to be shown in a frame.
  if (path === undefined && !link.target) link.target = '_blank';
}

function mend(element: Element, host: Host): void {
  if (element instanceof HTMLAnchorElement) return mendLink(element, host);
  if (element instanceof HTMLOptionElement && element.closest('starlight-lang-select'))
    return void (element.value = withFile(new URL(element.value, location.href), host).pathname);
  for (const { name, value } of element.attributes)
    if (value.includes(SCOPE_MARK))
      element.setAttribute(
        name,
        value.replaceAll(SCOPE_MARK, () => host.scope),
      );
}

function adopt(host: Host): void {
  // Shares the launch page's `localStorage` only if that is in memory. Writes to a shared real one would send it no event.
  const shared = Object.getOwnPropertyDescriptor(parent, 'localStorage');
  if (shared?.value) Object.defineProperty(window, 'localStorage', shared);
  // The browser calls this before it runs each inline script, so none of those sees the mark.
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) {
      if (type === 'attributes') mend(target as Element, host);
      for (const node of addedNodes) {
        if (!(node instanceof Element)) continue;
        for (const element of [node, ...node.querySelectorAll('a[href], [data-props]')]) mend(element, host);
      }
    }
  }).observe(document, { subtree: true, childList: true, attributeFilter: ['href'] });
}

const host = hostOfPage();
if (host) adopt(host);
else {
  // Outside the launch page, a page cannot know whose work it would show.
  stop();
  location.replace(new URL(`../${LAUNCH_PAGE}#${pathOf(location)}${location.hash}`, root));
}
