import type { LaunchOptions } from "@playwright/test";

/** `./dev` finds the browsers and passes their paths in these settings. */
export function path(setting: string): string {
  const value = process.env[setting];
  if (!value) throw new Error(`Set ${setting} to the browser's path, or run this through ./dev.`);
  return value;
}

export function chromium(): LaunchOptions {
  return {
    executablePath: path("TTT_CHROMIUM"),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-sync",
      // These spare each test a few processes that it has no use for.
      "--disable-site-isolation-trials",
      "--disable-features=SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI,WebUIReloadButton,RenderDocument,ProactivelySwapBrowsingInstance,Translate,HttpsUpgrades,PaintHolding",
    ],
    chromiumSandbox: process.getuid?.() !== 0,
  };
}

export function firefox(): LaunchOptions {
  return {
    executablePath: process.env.TTT_FIREFOX,
    // These too spare each test a few processes.
    firefoxUserPrefs: {
      "fission.autostart": false,
      "dom.ipc.processPrelaunch.enabled": false,
      "browser.newtab.preload": false,
      "browser.tabs.remote.separatePrivilegedContentProcess": false,
    },
  };
}
