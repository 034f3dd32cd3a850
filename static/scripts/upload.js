// Sends dropped or chosen files one at a time, then goes to the case or to the progress list.

const form = document.querySelector("#dropzone");
const sending = form.querySelector(".sending");
const bar = sending.querySelector("progress");
const problem = form.querySelector("[role=alert]");
let isBusy = false;

form.elements.files.addEventListener("change", (event) => upload([...event.target.files]));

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
document.addEventListener("drop", async (event) => {
  if (!carriesFiles(event)) return;
  event.preventDefault();
  form.classList.remove("dragging");
  const dropped = [...event.dataTransfer.items].filter((item) => item.kind === "file").map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesIn(entry) : item.getAsFile();
  });
  upload((await Promise.all(dropped)).flat());
});
addEventListener("beforeunload", (event) => {
  if (isBusy) event.preventDefault();
});

async function filesIn(folder) {
  const reader = folder.createReader();
  const files = [];
  for (;;) {
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!entries.length) return files;
    for (const entry of entries.filter((entry) => !entry.name.startsWith("."))) {
      if (entry.isDirectory) files.push(...(await filesIn(entry)));
      else files.push(await new Promise((resolve, reject) => entry.file(resolve, reject)));
    }
  }
}

async function upload(files) {
  if (isBusy || !files.length) return;
  isBusy = true;
  sending.hidden = false;
  problem.hidden = true;
  bar.max = files.length;
  const unsent = [];
  let reply = null;
  for (const [index, file] of files.entries()) {
    sending.querySelector("p").textContent = `Sending ${index + 1} of ${files.length}: ${file.name}`;
    try {
      const body = await describe(file, files.length, reply?.upload);
      reply = await post(body, (fraction) => (bar.value = index + fraction));
    } catch {
      unsent.push(file.name);
    }
  }
  isBusy = false;
  sending.hidden = true;
  form.reset();
  if (unsent.length) report(unsent, reply);
  else location.assign(reply.destination);
}

async function describe(file, total, upload) {
  const body = new FormData();
  body.set("csrfmiddlewaretoken", form.elements.csrfmiddlewaretoken.value);
  body.set("total", total);
  if (upload) body.set("upload", upload);
  const isZip = (await file.slice(0, 2).text()) === "PK";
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

function report(unsent, reply) {
  problem.textContent = `Not sent, because the connection failed or you were signed out: ${unsent.join(", ")}. `;
  if (reply) {
    problem.append(Object.assign(document.createElement("a"), { href: reply.destination, text: "See the rest." }));
  }
  problem.hidden = false;
}
