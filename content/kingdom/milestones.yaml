milestones:
  - {id: first_chronicle, name: A First Chronicle, mode: kingdom, needs: {runs: 1}, opens: [tide_kings]}
  - {id: travellers_tales, name: Travellers' Tales, mode: kingdom, needs: {runs: 3}, opens: [wyrm_hoard, free_company, great_pharos]}
  - {id: first_crown, name: A First Crown, mode: kingdom, needs: {wins: 1}, opens: [saffron_caravan]}
  - {id: name_in_stone, name: A Name in Stone, mode: kingdom, needs: {score: 2000}, opens: [sun_colossus, hired_lances]}
  - {id: higher_throne, name: A Higher Throne, mode: kingdom, needs: {ladder: 2}, opens: [lantern_see]}
