// The note that floats over the page: a broken link, or trouble with storage.

import { byId, onClick, setText } from "../dom.js";
import { state, update, watch } from "../state/store.js";

export function mountNotice() {
  onClick("notice-close", () => update({ brokenLink: undefined, warning: undefined }));
  watch(["brokenLink", "warning"], () => {
    const { brokenLink, warning } = state;
    const link = brokenLink && `This link is broken, so its puzzle is not the one on show: ${brokenLink}.`;
    setText("notice-text", [link, warning].filter(Boolean).join("\n"));
    byId("notice", HTMLElement).hidden = !link && !warning;
  });
}
