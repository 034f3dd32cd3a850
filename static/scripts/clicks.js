// A click acts once, and one that fails says so where the user is, with all that was typed left in place.

const UNREACHABLE = "The site cannot be reached, so nothing was sent. Check your connection and try again.";
const UNANSWERED = "The site did not answer, so that may not have been done. Check your connection and try again.";
const SIGNED_OUT = "You have been signed out, so nothing was saved. Sign in, and then try again.";
const SIGNED_IN_AGAIN = "This browser has signed in again since the page was opened, so nothing was saved. Try again.";
const REDRAWN = "The page was brought up to date just then, so nothing was sent. Try again.";

const PATIENCE_MILLISECONDS = 30_000;
const RESENDING_MILLISECONDS = 2000;

const failure = document.querySelector("#failure");
const signIn = failure.querySelector("a");
const signOut = document.querySelector("#sign-out"); // only on a page that was drawn for a user

export function reportFailure(text) {
  // Nothing outside an open dialog can be seen clearly or read aloud.
  const dialog = document.querySelector("dialog[open]");
  (dialog?.querySelector("footer") ?? dialog ?? document.body).prepend(failure);
  failure.querySelector("[role=alert]").textContent = text;
  signIn.hidden = text !== SIGNED_OUT;
  failure.hidden = false;
  failure.scrollIntoView({ block: "nearest" });
}

function clearFailure() {
  failure.hidden = signIn.hidden = true;
}

failure.querySelector("button").addEventListener("click", clearFailure);
document.addEventListener("close", ({ target }) => target.contains(failure) && clearFailure(), true);

// The server knows a form that is sent twice. But by the second click, another button may be under the pointer.
document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  const acts = button?.matches("[hx-get], [hx-post], [data-closes]") || (button?.form && button.type === "submit");
  if (!acts || event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}, true);

// Signing in replaces the token that every form carries.
const csrfCookie = () => document.cookie.match(/(?:^|; )legalsite_csrf=(\w+)/)?.[1];
let knownCookie = csrfCookie();

function renewTokens() {
  const cookie = csrfCookie();
  if (!cookie || cookie === knownCookie) return false;
  knownCookie = cookie;
  for (const input of document.querySelectorAll("[name=csrfmiddlewaretoken]")) input.value = cookie;
  return true;
}

// Whoever was asked to sign in, and has, need not be told of it.
for (const name of ["click", "keydown"]) document.addEventListener(name, () => signIn.hidden || renewTokens(), true);

// An ordinary form leaves the page, and what was typed with it. So it first asks whether it would get through.
async function obstacleTo(form) {
  const asking = { method: "HEAD", cache: "no-store", redirect: "manual", signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) };
  const answer = await fetch(failure.dataset.sessionUrl, asking).catch(() => null);
  if (!answer || answer.status >= 500) return UNREACHABLE;
  const isRenewed = renewTokens();
  if (!signOut || form === signOut) return null;
  return answer.status !== 204 ? SIGNED_OUT : isRenewed && SIGNED_IN_AGAIN;
}

let isAsking = false;
let sentAt = -Infinity;

// It holds the form back, and submits it again once the answer has come.
document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (event.defaultPrevented || form.method !== "post") return;
  // The first sending may have changed the session by now, and the server will answer as it did then.
  if (event.timeStamp - sentAt < RESENDING_MILLISECONDS) return;
  event.preventDefault();
  if (isAsking) return;
  clearFailure();
  form.ariaBusy = isAsking = true;
  const obstacle = await obstacleTo(form);
  form.ariaBusy = isAsking = false;
  if (obstacle) return reportFailure(obstacle);
  if (!form.isConnected) return reportFailure(REDRAWN);
  sentAt = performance.now();
  form.requestSubmit(submitter);
});

// A part of the page that asks by itself will ask again, and is no click.
function onClickRequest(name, listener) {
  document.addEventListener(name, ({ target, detail }) => target.matches("[hx-trigger]") || listener(detail.xhr));
}

// It reloads the page if the session has ended, but not from under a form that is being filled in.
document.addEventListener("htmx:beforeOnLoad", (event) => {
  if (event.target.matches("[hx-trigger]") && document.querySelector("dialog[open]") && event.detail.xhr.getResponseHeader("HX-Refresh")) {
    event.preventDefault();
  }
});

onClickRequest("htmx:beforeRequest", clearFailure);
onClickRequest("htmx:sendError", () => reportFailure(UNANSWERED));
onClickRequest("htmx:timeout", () => reportFailure(UNANSWERED));
onClickRequest("htmx:responseError", (xhr) => reportFailure(causeOf(xhr)));

function causeOf(xhr) {
  if (xhr.status === 401) return SIGNED_OUT;
  if (xhr.status === 403 && renewTokens()) return SIGNED_IN_AGAIN;
  const isOurs = xhr.getResponseHeader("Content-Type") === "application/json"; // and not a proxy's
  return isOurs ? JSON.parse(xhr.responseText).detail : UNANSWERED;
}
