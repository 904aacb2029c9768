import { defineRouteMiddleware, type StarlightRouteData } from '@astrojs/starlight/route-data';
import { i18n } from 'astro:config/client';
import 'virtual:ensayo/strings';
import { say } from './site-text.js';
import { withBase } from './with-base.js';

type Action = NonNullable<StarlightRouteData['entry']['data']['hero']>['actions'][number];

/** A static host has one page for every wrong address, so it offers a way home in each language. */
function waysHome(): Action[] {
  return (i18n?.locales ?? []).map((locale, index) => {
    const [folder, lang] = typeof locale === 'string' ? [locale, locale] : [locale.path, locale.codes[0]];
    return {
      text: say(lang, 'goHome'),
      link: index === 0 ? '/' : `/${folder}/`,
      variant: index === 0 ? 'primary' : 'secondary',
      attrs: { lang },
    };
  });
}

export const onRequest = defineRouteMiddleware(({ locals: { starlightRoute: route } }) => {
  // Delays the first paint until the title, `_top`, has arrived. Otherwise the header and the sidebar would shift.
  route.head.push({ tag: 'link', attrs: { rel: 'expect', href: '#_top', blocking: 'render' } });
  const { data } = route.entry;
  if (!data.hero) return;
  const isBare404 = route.id === '404' && data.hero.actions.length === 0;
  // Starlight takes a hero's links as written, so they would leave a site served under a sub-path.
  const actions = (isBare404 ? waysHome() : data.hero.actions).map((action) => ({
    ...action,
    link: withBase(action.link, import.meta.env.BASE_URL),
  }));
  // A copy, since one entry is rendered again for each language that falls back to it.
  route.entry = { ...route.entry, data: { ...data, hero: { ...data.hero, actions } } };
});
