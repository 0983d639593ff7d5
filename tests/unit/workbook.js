import { strToU8, zipSync } from "fflate";

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

function cellXml(value, address) {
  if (value === null) return "";
  if (typeof value === "number") return `<c r="${address}"><v>${value}</v></c>`;
  if (typeof value === "boolean") return `<c r="${address}" t="b"><v>${+value}</v></c>`;
  if (value.serial) return `<c r="${address}" s="1"><v>${value.serial}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
}

function rowXml(row, i) {
  const cells = row.map((value, j) => cellXml(value, String.fromCharCode(65 + j) + (i + 1)));
  return `<row r="${i + 1}">${cells.join("")}</row>`;
}

/** An .xlsx file. Each sheet is rows of values, with { serial } for a date, or the rows' XML. */
export function workbook(sheets) {
  const names = Object.keys(sheets);
  const each = (toXml) => names.map(toXml).join("");
  const parts = {
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATION}"><sheets>${each((name, k) => `<sheet name="${name}" sheetId="${k + 1}" r:id="r${k}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((_, k) => `<Relationship Id="r${k}" Type="${RELATION}/worksheet" Target="worksheets/sheet${k}.xml"/>`)}</Relationships>`,
    "xl/styles.xml": `<styleSheet ${MAIN}><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>`,
  };
  Object.values(sheets).forEach((rows, k) => {
    const data = typeof rows === "string" ? rows : rows.map(rowXml).join("");
    parts[`xl/worksheets/sheet${k}.xml`] =
      `<worksheet ${MAIN}><sheetData>${data}</sheetData></worksheet>`;
  });
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])),
  );
}
