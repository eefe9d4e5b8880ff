import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { COLOURS } from '../../src/config/theme.ts';

/** What makes the site an app: a manifest, icons, and a service worker that keeps every file for offline play. */
export function installable(): Plugin[] {
  const appleIcon: Plugin = {
    name: 'oraksil:apple-icon',
    transformIndexHtml: () => [{ tag: 'link', attrs: { rel: 'apple-touch-icon', href: './assets/icon-full.png' } }],
  };
  const app = VitePWA({
    // `platform/updates.ts` registers the worker, and decides when a new one takes over.
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: '오락실 · Oraksil',
      short_name: '오락실',
      lang: 'ko',
      description: '테트리스, 오목, 체스 · Tetris, Omok and Chess',
      categories: ['games'],
      theme_color: COLOURS.background,
      background_color: COLOURS.background,
      icons: [
        { src: 'assets/icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'assets/icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'assets/icon-full.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
    workbox: {
      globPatterns: ['index.html', 'assets/*'],
      maximumFileSizeToCacheInBytes: 4_000_000,
      // Icons share the folder with the files that are named by their content.
      dontCacheBustURLsMatching: /-[\w-]{8}\.(js|mp3|wav)$/,
      // The first visit is served from the cache too, so it outlives both the network and an update.
      clientsClaim: true,
      // Other pages may live under the same path, so only the arcade's own is answered, whatever its query.
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
      inlineWorkboxRuntime: true,
    },
  });
  return [appleIcon, ...app];
}
