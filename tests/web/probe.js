// Added to the page in windows.test.js: tells the test's host what is on screen.

const errors = [];
let offset = null;
console.error = (...words) => errors.push(words.join(" "));
addEventListener("error", event => errors.push(event.message));
addEventListener("unhandledrejection", event => errors.push(`${event.reason}`));
addEventListener("securitypolicyviolation", event => errors.push(event.violatedDirective));
addEventListener("mousemove", event => offset = [event.screenX - event.clientX, event.screenY - event.clientY], true);

setInterval(() => {
  const items = document.getElementById("cover").hidden ? document.getElementById("app").namedItems() : [];
  const status = document.getElementById("status").textContent;
  fetch("probe", { method: "POST", body: JSON.stringify({ errors, offset, items, status }) });
}, 300);
