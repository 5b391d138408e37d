// Shows the figures of the case that the reader picks, and opens a scenario that a link leads to.

for (const choice of document.querySelectorAll('fieldset.cases')) {
  const inputs = [...choice.querySelectorAll('input')];
  const groups = [...choice.parentElement.querySelectorAll('.group')];
  const show = () => groups.forEach((group, index) => (group.hidden = !inputs[index].checked));
  choice.addEventListener('change', show);
  // A browser may keep the choice across a reload.
  addEventListener('pageshow', show);
}

for (const link of document.querySelectorAll('nav a')) {
  link.addEventListener('click', () => (document.querySelector(link.hash).open = true));
}
