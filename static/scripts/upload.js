// Sends dropped or chosen files one at a time, then goes to the case or to the progress list.

const form = document.querySelector("#dropzone");
const sending = form.querySelector(".sending");
const bar = sending.querySelector("progress");
const problem = form.querySelector("[role=alert]");
const clutter = new RegExp(form.dataset.clutter, "i");
const volumeCase = new RegExp(form.dataset.volumeCase);
const BULK_NAME = /\.(jsonl|csv|tar|tgz|gz|bz2|xz)$/i;
let batch = null; // while anything is being sent

form.elements.files.addEventListener("change", (event) => {
  add(Promise.resolve([...event.target.files].map(chosen)));
  form.reset(); // so that the same file can be chosen again
});

// The whole page takes a drop; a near miss would otherwise open the file in place of the site.
const carriesFiles = (event) => event.dataTransfer.types.includes("Files");
document.addEventListener("dragover", (event) => {
  if (!carriesFiles(event)) return;
  event.preventDefault();
  form.classList.add("dragging");
});
document.addEventListener("dragleave", (event) => {
  if (!event.relatedTarget) form.classList.remove("dragging");
});
document.addEventListener("drop", (event) => {
  if (!carriesFiles(event)) return;
  event.preventDefault();
  form.classList.remove("dragging");
  const dropped = [...event.dataTransfer.items].filter((item) => item.kind === "file").map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesIn(entry) : chosen(item.getAsFile());
  });
  add(Promise.all(dropped).then((found) => found.flat()));
});
addEventListener("beforeunload", (event) => {
  if (batch) event.preventDefault();
});

async function filesIn(folder) {
  const reader = folder.createReader();
  const found = [];
  for (;;) {
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!entries.length) return found;
    for (const entry of entries.filter((entry) => !clutter.test(entry.name))) {
      if (entry.isDirectory) found.push(...(await filesIn(entry)));
      else found.push({ path: entry.fullPath, open: () => new Promise((resolve, reject) => entry.file(resolve, reject)) });
    }
  }
}

function chosen(file) {
  return { path: file.name, open: () => file };
}

// The same rule as `without_clutter` on the server.
function withoutClutter(found) {
  const paths = new Set(found.map(({ path }) => path));
  return found.filter(({ path }) => {
    const [, volume, name, form] = volumeCase.exec(path) ?? [];
    const hasJson = name && ["cases", "json"].some((folder) => paths.has(`${volume}${folder}/${name}.json`));
    return !clutter.test(path) && (form === "json" || !hasJson);
  });
}

// Files that arrive while others are being sent join the same upload, after them.
async function add(finding) {
  const isFirst = !batch;
  batch ??= { files: [], listings: [], unsent: [], sent: 0, reply: null };
  const { files, listings, unsent } = batch;
  const listing = finding.then((found) => {
    files.push(...withoutClutter(found));
    showCount();
  });
  listings.push(listing.catch(() => unsent.push("a folder that could not be read")));
  if (isFirst) await sendAll();
}

async function sendAll() {
  problem.hidden = true;
  const { files, listings, unsent } = batch;
  while (listings.length || batch.sent < files.length) {
    if (listings.length) await listings.shift();
    else await sendNext();
  }
  const { reply } = batch;
  batch = null;
  if (unsent.length) report(`Not sent, because the connection failed or you were signed out: ${unsent.join(", ")}. `, reply);
  else if (reply) location.assign(reply.destination);
  else report("There was nothing to add: no files, or only hidden and temporary ones.");
}

async function sendNext() {
  const { files, sent } = batch;
  showCount();
  try {
    const body = await describe(await files[sent].open(), files.length, batch.reply?.upload);
    batch.reply = await post(body, (fraction) => (bar.value = sent + fraction));
  } catch {
    batch.unsent.push(nameOf(files[sent]));
  }
  batch.sent += 1;
}

function showCount() {
  const { files, sent } = batch;
  if (sent === files.length) return;
  sending.hidden = false;
  bar.max = files.length;
  sending.querySelector("p").textContent = `Sending ${sent + 1} of ${files.length}: ${nameOf(files[sent])}`;
}

function nameOf({ path }) {
  return path.split("/").at(-1);
}

async function describe(file, total, upload) {
  const body = new FormData();
  body.set("csrfmiddlewaretoken", form.elements.csrfmiddlewaretoken.value);
  body.set("total", total);
  if (upload) body.set("upload", upload);
  const isZip = (await file.slice(0, 2).text()) === "PK" || BULK_NAME.test(file.name);
  if (file.size <= Number(isZip ? form.dataset.zipLimit : form.dataset.fileLimit)) body.set("files", file);
  else body.set(isZip ? "oversized_zip" : "oversized_file", file.name);
  return body;
}

// Not fetch, which cannot report how much has been sent.
function post(body, onProgress) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", form.action);
    request.responseType = "json";
    request.upload.onprogress = (event) => onProgress(event.loaded / event.total);
    request.onloadend = () => (request.response?.upload ? resolve(request.response) : reject());
    request.send(body);
  });
}

function report(text, reply) {
  sending.hidden = true;
  problem.textContent = text;
  if (reply) {
    problem.append(Object.assign(document.createElement("a"), { href: reply.destination, text: "See the rest." }));
  }
  problem.hidden = false;
}
