'plot=True shows the figure in a notebook: elsewhere, name a file, as in plot="figure.png"':
  'plot=True montre la figure dans un notebook : ailleurs, nommez un fichier, comme plot="figure.png"'
"{cause}: {advice}": "{cause} : {advice}"
