// The library's search form.

const form = document.querySelector("#search");

// The address holds only the filters that are in force.
form.addEventListener("formdata", ({ formData }) => {
  const { party } = form.elements;
  // A party chosen from the suggestions stays chosen until its name is typed over.
  if (form.querySelector("#chosen-party")) formData.delete(party.value === party.defaultValue ? "party" : "party_id");
  for (const [name, value] of [...formData]) if (!value.trim()) formData.delete(name);
});

// The choices stand beside the results where there is room, and fold away above them where there is not.
const isWide = matchMedia("(width >= 60rem)");
const fold = () => (document.querySelector(".facets").open = isWide.matches);
isWide.addEventListener("change", fold);
fold();
