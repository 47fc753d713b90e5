for (const heading of document.querySelectorAll("th")) {
  const sort = () => {
    const body = heading.closest("table").tBodies[0];
    const sign = heading.ariaSort === "descending" ? 1 : -1;
    for (const other of heading.parentNode.cells) other.ariaSort = null;
    heading.ariaSort = sign > 0 ? "ascending" : "descending";
    const key = (row) => row.cells[heading.cellIndex].dataset.sort ?? row.cells[heading.cellIndex].textContent.trim();
    const order = (a, b) => parseFloat(a || -1000) - parseFloat(b || -1000) || a.localeCompare(b);
    body.append(...[...body.rows].sort((a, b) => sign * order(key(a), key(b))));
  };
  heading.tabIndex = 0;
  heading.addEventListener("click", sort);
  heading.addEventListener("keydown", (event) => event.key === "Enter" && sort());
}
