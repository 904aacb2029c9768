// `ensayo/content`: the collections that Starlight reads a course's pages from.
import { docsLoader, i18nLoader } from '@astrojs/starlight/loaders';
import { docsSchema, i18nSchema } from '@astrojs/starlight/schema';
// `astro:content` has the same function, but would bring in Astro's whole renderer.
import { defineCollection } from 'astro/content/config';
import type { Loader } from 'astro/loaders';
import withheld from 'virtual:ensayo/withheld';
import { PAGES_LOADER } from './dev/sync-pages.js';

const pagesLoader: Loader = {
  name: PAGES_LOADER,
  async load({ watcher, ...context }) {
    try {
      // `dev` asks for each reading itself, so that it knows when one is complete.
      await docsLoader().load(context);
    } catch (error) {
      if (!watcher) throw error;
      // `dev` goes on, and shows the error.
      if (context.refreshContextData) context.refreshContextData.error = error;
    }
    // Starlight gives a draft no address, but would still publish its images and scripts.
    const files = (context.refreshContextData?.withheld as string[] | undefined) ?? withheld;
    for (const { id, filePath = '' } of context.store.values())
      if (files.includes(filePath)) context.store.delete(id);
  },
};

export const collections = {
  docs: defineCollection({ loader: pagesLoader, schema: docsSchema() }),
  i18n: defineCollection({ loader: i18nLoader(), schema: i18nSchema() }),
};
