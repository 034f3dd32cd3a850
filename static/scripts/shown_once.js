// The page that shows a new link or token.

const secret = document.getElementById("secret");
const copy = document.getElementById("copy");

// Or reloading would send the form again, and make a second one.
history.replaceState(null, "", document.getElementById("done").href);

copy.addEventListener("click", () => {
  getSelection().selectAllChildren(secret);
  // navigator.clipboard is missing on a plain-HTTP address in the office.
  if (document.execCommand("copy")) copy.textContent = "Copied";
});
