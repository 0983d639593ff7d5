import { literal, objectiveOf, type Recipe, script, wrapped } from "./recipe.ts";

const EXACTLY = "tol=1e-12, max_iter=1_000_000";

/** The class of scikit-learn's model, and its arguments with λ converted. */
function estimator({ positives, penalty }: Recipe): [name: string, settings: string] {
  const ratio = penalty?.l1Ratio;
  if (!positives) {
    if (ratio === undefined) return ["LinearRegression", "tol=1e-12"];
    if (ratio === 0) return ["Ridge", 'alpha=len(y) * lam, solver="svd"'];
    if (ratio === 1) return ["Lasso", `alpha=lam / 2, ${EXACTLY}`];
    return ["ElasticNet", `alpha=lam * (1 - r / 2), l1_ratio=r / (2 - r), ${EXACTLY}`];
  }
  const newton = 'solver="newton-cholesky", tol=1e-12';
  if (ratio === undefined) return ["LogisticRegression", `C=float("inf"), ${newton}`];
  if (ratio === 0) return ["LogisticRegression", `C=1 / (2 * lam), ${newton}`];
  if (ratio === 1) {
    // liblinear penalises the bias, but hardly at all once its column is scaled up.
    const liblinear =
      'solver="liblinear", intercept_scaling=1e6, random_state=0, tol=1e-14, max_iter=1000';
    return ["LogisticRegression", `C=1 / lam, l1_ratio=1,\n    ${liblinear}`];
  }
  const saga = `solver="saga", random_state=0, ${EXACTLY}`;
  return ["LogisticRegression", `C=1 / (lam * (2 - r)), l1_ratio=r / (2 - r),\n    ${saga}`];
}

function reading({ file, delimiter, columns, categories }: Recipe): string {
  const settings = [
    literal(file),
    ...(delimiter === "," ? [] : [`sep=${literal(delimiter)}`]),
    "index_col=False",
    "keep_default_na=False",
    'na_values=["", "NA"]',
    ...(categories.length > 0
      ? [`dtype={${wrapped(categories.map((name) => `${literal(name)}: str`))}}`]
      : []),
  ];
  const read = `data = pd.read_csv(${wrapped(settings)})`;
  if (!columns) return script(read, "X, y = data.iloc[:, :-1], data.iloc[:, -1]");
  const dummies = categories.some((name) => name !== columns.target);
  return script(
    read,
    `features = [${wrapped(columns.features.map(literal))}]`,
    `target = ${literal(columns.target)}`,
    "data = data.dropna(subset=[*features, target])",
    dummies
      ? 'X = pd.get_dummies(data[features], prefix_sep=": ", drop_first=True, dtype=float)'
      : "X = data[features]",
    "y = data[target]",
  );
}

/** Undefined where scikit-learn's only solver would need hours to reach the minimum. */
export function pythonScript(recipe: Recipe): string | undefined {
  const { positives, penalty, standardize } = recipe;
  const elastic = penalty !== undefined && penalty.l1Ratio % 1 !== 0;
  const sparseLogistic = positives !== undefined && penalty !== undefined && penalty.l1Ratio > 0;
  if (sparseLogistic && elastic && !standardize) return undefined;
  const [name, settings] = estimator(recipe);
  const fitting = [
    `weights = model.fit(Z, ${positives ? "y == label" : "y"}).coef_.ravel()${standardize ? " / scaler.scale_" : ""}`,
    `bias = model.intercept_${positives ? "[0]" : ""} - weights @ scaler.mean_`,
    ...(sparseLogistic
      ? [
          "if not weights.any():  # the solver then stops short of the bias",
          "    bias = logit((y == label).mean())",
        ]
      : []),
    `result[${positives ? "label" : '"weight"'}] = [bias, *weights]`,
  ];
  return script(
    "# Repeats a fit from Hyperplane, with scikit-learn 1.8 or later. It minimises",
    `#   ${objectiveOf(recipe)}`,
    "import pandas as pd",
    sparseLogistic && "from scipy.special import logit",
    `from sklearn.linear_model import ${name}`,
    "from sklearn.preprocessing import StandardScaler",
    "",
    reading(recipe),
    `scaler = StandardScaler(${standardize ? "" : "with_std=False"})`,
    "Z = scaler.fit_transform(X)",
    "",
    penalty && `lam = ${penalty.lambda}`,
    elastic && `r = ${penalty.l1Ratio}`,
    `model = ${name}(${settings})`,
    "",
    "# The weights, in the data's own units.",
    'result = pd.DataFrame(index=["(bias)", *X.columns])',
    positives && `for label in [${wrapped(positives.map(literal))}]:  # against the rest`,
    ...fitting.map((line) => (positives ? `    ${line}` : line)),
    'print(result.to_string(float_format="{:.8g}".format))',
    "",
  );
}
