import { hydrate } from 'preact';
import { protectWork } from '../shared/protect-work.js';
import { Playground } from './Playground.js';
import { ExampleStore, type ExampleView } from './store.js';

export function mount(container: HTMLElement, view: ExampleView): void {
  const store = new ExampleStore(view);
  hydrate(<Playground store={store} />, container);
  store.restore();
  store.drafts.watch(() => store.restore());
  protectWork(store, () => store.state.code !== view.code || store.state.setAside !== undefined);
}
