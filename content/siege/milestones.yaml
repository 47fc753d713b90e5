milestones:
  - {id: siege_first_run, name: Word Gets Round, mode: siege, needs: {runs: 1}, opens: [thorn_warden, lakeland]}
  - id: siege_second_run
    name: New Fronts
    mode: siege
    needs: {runs: 2}
    opens: [frost_and_flame, heartland]
  - id: siege_fourth_run
    name: The Tinker's Cart
    mode: siege
    needs: {runs: 4}
    opens: [master_tinker, coiled_road]
  - id: siege_high_score
    name: The Sealed Vault
    mode: siege
    needs: {score: 2500}
    opens: [fourth_seal, turncoats_purse, blood_chalice, phoenix_plume]
  - {id: siege_first_win, name: A Royal Audit, mode: siege, needs: {wins: 1}, opens: [high_reeve]}
  - id: siege_ladder_win
    name: The Hermit's Gifts
    mode: siege
    needs: {ladder: 2}
    opens: [hermits_lamp, grave_candle, rust_moth]
