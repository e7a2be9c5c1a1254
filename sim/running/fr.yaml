"left": "restant"
"Fighting": "Combats"
"--scheduler needs Dask: in the project's folder, run pip install \".[dask]\"":
  "--scheduler demande Dask : dans le dossier du projet, lancez pip install \".[dask]\""
"no Dask scheduler answers at {address}: {cause}": "aucun ordonnanceur Dask ne répond à {address} : {cause}"
"a worker died, so the run is incomplete and nothing is shown. If memory ran out, try fewer --jobs":
  "un processus de calcul s’est arrêté : la simulation est incomplète et rien n’est affiché. Si la mémoire a manqué, réduisez --jobs"
"the Dask scheduler at {address} has no worker: start one with dask worker {address}":
  "l’ordonnanceur Dask à {address} n’a aucun processus de calcul : lancez-en un avec dask worker {address}"
"the cluster at {address} lost its workers or its scheduler, so the run is incomplete and nothing is shown":
  "la grappe à {address} a perdu ses processus de calcul ou son ordonnanceur : la simulation est incomplète et rien n’est affiché"
"version {version} of this project is not installed at {machines}: run pip install \".[dask]\" in its folder there, then start Dask again":
  "la version {version} de ce projet n’est pas installée sur {machines} : lancez-y pip install \".[dask]\" dans son dossier, puis redémarrez Dask"
